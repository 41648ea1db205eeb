amends: twtw/gear/nickel-plated-pocket-watch
price: $4.50
weight: 5 oz
reliability: 2
ready_ap: 1
