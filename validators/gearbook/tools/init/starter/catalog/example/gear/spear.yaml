name: Spear
price: 1 gp 5 sp
weight: 3
size: large
damage: 1d6
traits: [thrown (20)]
image: spear.png
image_credit: The Gearbook contributors, CC BY 4.0
