amends: twtw/gear/candies-confections
price: $0.25
weight: 1 lb
reliability: 2
ready_ap: 1
