amends: twtw/gear/fulton-high-grade-hatchet
price: $0.75
weight: 2 lb
reliability: 1
ready_ap: 1
types: [tool]
