amends: twtw/gear/victor-carpenters-outfit
price: $11.50
weight: 45 lb
reliability: 2
ready_ap: 3
types: [tool]
