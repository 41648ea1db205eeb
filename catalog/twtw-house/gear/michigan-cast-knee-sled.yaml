amends: twtw/gear/michigan-cast-knee-sled
price: $12.00
weight: 150 lb
reliability: 1
ready_ap: 4
