amends: twtw/gear/williams-lilac-soap
price: $0.10
weight: 4 oz
reliability: 2
ready_ap: 1
