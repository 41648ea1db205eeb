name: Smoke Bomb
source: House armory
effect: Fills the squares around it with smoke for a minute.
usage: universal
durability: consumable
uses: 1
