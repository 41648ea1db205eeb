# A variant has all the fields of its base, except those that it sets.
name: Iron Spear
based_on: spear
price: 4 gp
weight: 9
damage: 1d8
traits: [heavy]
