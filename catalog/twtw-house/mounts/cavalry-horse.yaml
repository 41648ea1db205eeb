name: Cavalry Horse
summary: Drilled to stand in the smoke.
price: $180
training: 2
bravery: 2
size: 10
source: House stats
text: It is a [[mounts/saddle-horse]], and [[rulings/trained-mounts|costs more for what it has learned]].
