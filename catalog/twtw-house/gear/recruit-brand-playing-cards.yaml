amends: twtw/gear/recruit-brand-playing-cards
price: $0.15
reliability: 3
ready_ap: 1
