name: Mule
summary: Slow to learn, and slow to panic.
price: $45
training: 0
bravery: 1
size: 9
source: House stats
