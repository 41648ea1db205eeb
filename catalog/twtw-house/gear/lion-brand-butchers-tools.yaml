amends: twtw/gear/lion-brand-butchers-tools
price: $4.25
weight: 10 lb
reliability: 1
ready_ap: 2
types: [tool]
