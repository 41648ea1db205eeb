amends: twtw/gear/heller-bros-blacksmith-tools
price: $5.25
weight: 12 lb
reliability: 1
ready_ap: 2
types: [tool]
