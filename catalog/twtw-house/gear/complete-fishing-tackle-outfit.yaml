amends: twtw/gear/complete-fishing-tackle-outfit
price: $2.25
weight: 3 lb
reliability: 3
ready_ap: 4
