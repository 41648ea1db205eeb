amends: twtw/gear/barbers-supplies
price: $3.75
weight: 5 lb
reliability: 2
ready_ap: 2
types: [tool]
