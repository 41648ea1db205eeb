amends: twtw/gear/religious-articles-of-high-quality
price: $1.50
weight: 8 oz
reliability: 2
ready_ap: 1
