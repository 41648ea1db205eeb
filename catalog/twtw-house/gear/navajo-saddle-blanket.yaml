amends: twtw/gear/navajo-saddle-blanket
price: $3.50
weight: 4 lb
reliability: 1
ready_ap: 2
