amends: twtw/gear/victor-jawed-game-trap
price: $0.60
weight: 3 lb
reliability: 2
ready_ap: 4
