amends: twtw/gear/snowshoes
price: $2.50
weight: 4 lb
reliability: 2
ready_ap: 4
