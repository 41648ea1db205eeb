name: Ogre Scrap Plate
source: House armory
size: large
template: heavy
deflection: 10
