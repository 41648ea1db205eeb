name: Brigandine
source: House armory
size: medium
template: medium
deflection: 6
