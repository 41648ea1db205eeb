name: Goblin Leathers
source: House armory
size: small
template: light
deflection: 3
