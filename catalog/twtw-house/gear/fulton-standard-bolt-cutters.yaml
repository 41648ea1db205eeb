amends: twtw/gear/fulton-standard-bolt-cutters
price: $2.75
weight: 6 lb
reliability: 2
ready_ap: 2
types: [tool]
