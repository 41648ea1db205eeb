amends: twtw/gear/mining-pickaxe
price: $0.85
weight: 7 lb
reliability: 1
ready_ap: 2
types: [tool]
