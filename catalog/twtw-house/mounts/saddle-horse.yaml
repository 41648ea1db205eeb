name: Saddle Horse
summary: An average horse, broken to the saddle and no more.
price: $60
training: 0
bravery: 0
size: 10
source: House stats
