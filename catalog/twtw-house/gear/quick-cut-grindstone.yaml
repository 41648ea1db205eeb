amends: twtw/gear/quick-cut-grindstone
price: $3.25
weight: 80 lb
reliability: 2
ready_ap: 4
types: [tool]
