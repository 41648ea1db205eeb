amends: twtw/gear/fulton-brand-a-tent
price: $4.75
weight: 25 lb
reliability: 2
ready_ap: 4
