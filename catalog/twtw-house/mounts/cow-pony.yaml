name: Cow Pony
summary: Small, quick, and used to ranch work.
price: $130
training: 2
bravery: 1
size: 9
source: House stats
text: An untrained pony is $50. This one [[rulings/trained-mounts|costs more for what it has learned]].
