amends: twtw/gear/universal-combination-lock
price: $0.95
weight: 12 oz
reliability: 3
ready_ap: 3
