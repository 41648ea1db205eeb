amends: twtw/gear/pure-manilla-rope
price: $0.80
weight: 8 lb
reliability: 2
ready_ap: 2
