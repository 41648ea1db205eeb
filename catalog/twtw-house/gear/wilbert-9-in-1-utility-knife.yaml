amends: twtw/gear/wilbert-9-in-1-utility-knife
price: $0.90
weight: 5 oz
reliability: 3
ready_ap: 2
types: [tool]
