amends: twtw/gear/knickerbocker-brand-billiard-set
price: $22.00
weight: 10 lb
reliability: 2
ready_ap: 3
