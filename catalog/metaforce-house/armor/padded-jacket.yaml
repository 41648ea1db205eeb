name: Padded Jacket
source: House armory
size: medium
template: light
deflection: 2
