name: Mule
summary: Slow to learn, and slow to panic.
price: $65
training: 0
bravery: 1
size: 9
source: House stats
text: An untrained mule is $45. This one [[rulings/trained-mounts|costs more for its Bravery]].
