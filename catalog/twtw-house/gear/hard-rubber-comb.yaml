amends: twtw/gear/hard-rubber-comb
price: $0.08
weight: 1 oz
reliability: 2
ready_ap: 1
