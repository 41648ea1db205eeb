amends: twtw/gear/red-bluff-cowboy-saddle
price: $28.00
weight: 35 lb
reliability: 1
ready_ap: 4
