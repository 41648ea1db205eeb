amends: twtw/gear/high-quality-horse-feed
price: $1.00
weight: 50 lb
reliability: 2
ready_ap: 2
