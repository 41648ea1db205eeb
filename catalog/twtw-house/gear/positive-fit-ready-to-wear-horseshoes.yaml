amends: twtw/gear/positive-fit-ready-to-wear-horseshoes
price: $0.50
weight: 4 lb
reliability: 2
ready_ap: 4
