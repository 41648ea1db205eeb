amends: twtw/gear/burbank-animal-scents
price: $0.35
weight: 6 oz
reliability: 2
ready_ap: 1
