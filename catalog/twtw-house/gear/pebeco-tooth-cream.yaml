amends: twtw/gear/pebeco-tooth-cream
price: $0.35
weight: 4 oz
reliability: 2
ready_ap: 1
