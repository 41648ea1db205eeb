amends: twtw/gear/engine-oil
price: $0.30
weight: 2 lb
reliability: 2
ready_ap: 1
