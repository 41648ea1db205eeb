amends: twtw/gear/wilbert-hunting-knife
price: $1.10
weight: 12 oz
reliability: 1
ready_ap: 1
types: [tool]
