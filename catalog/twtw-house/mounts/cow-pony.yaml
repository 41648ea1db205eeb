name: Cow Pony
summary: Small, quick, and used to ranch work.
price: $90
training: 2
bravery: 1
size: 9
source: House stats
