amends: twtw/gear/low-quality-horse-feed
price: $0.40
weight: 50 lb
reliability: 3
ready_ap: 2
