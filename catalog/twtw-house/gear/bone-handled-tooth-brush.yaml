amends: twtw/gear/bone-handled-tooth-brush
price: $0.12
weight: 2 oz
reliability: 3
ready_ap: 1
