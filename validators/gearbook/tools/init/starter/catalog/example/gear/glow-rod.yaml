name: Glow Rod
price: 25 gp
weight: 0.5
size: small
# The schema keeps charges at or below capacity.
capacity: 5
charges: 3
traits: [light]
