amends: twtw/gear/complete-camping-outfit
price: $5.50
weight: 18 lb
reliability: 2
ready_ap: 4
