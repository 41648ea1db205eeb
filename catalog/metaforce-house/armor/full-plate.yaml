name: Full Plate
source: House armory
size: medium
template: heavy
deflection: 12
