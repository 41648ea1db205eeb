amends: twtw/gear/dice-cup
price: $0.30
weight: 6 oz
reliability: 1
ready_ap: 1
