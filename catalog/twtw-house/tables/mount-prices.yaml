name: The price of a trained mount
summary: What Training and Bravery add to a mount's price.
source: House stats
per_level: $20
