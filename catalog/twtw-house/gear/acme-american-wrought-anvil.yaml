amends: twtw/gear/acme-american-wrought-anvil
price: $9.50
weight: 100 lb
reliability: 1
ready_ap: 4
types: [tool]
