amends: twtw/gear/dupont-company-dynamite
price: $0.20
reliability: 4
ready_ap: 2
