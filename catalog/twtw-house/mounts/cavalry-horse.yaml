name: Cavalry Horse
summary: Drilled to stand in the smoke.
price: $150
training: 2
bravery: 2
size: 10
source: House stats
