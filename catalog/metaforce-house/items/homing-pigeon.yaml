name: Homing Pigeon
source: House armory
effect: Carries one note to its loft, and stays there.
usage: conditional
condition: Under the open sky.
durability: consumable
uses: 1
