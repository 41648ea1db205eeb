amends: twtw/gear/6-lever-padlock
price: $0.45
weight: 12 oz
reliability: 2
ready_ap: 2
