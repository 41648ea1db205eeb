amends: twtw/gear/15-gal-barrel-of-kerosine
price: $2.70
weight: 125 lb
reliability: 2
ready_ap: 4
