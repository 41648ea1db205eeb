amends: twtw/gear/soldier-boys-necessity-kit
price: $1.25
weight: 2 lb
reliability: 2
ready_ap: 2
