name: Antidote
source: House armory
effect: Ends one poison.
usage: conditional
condition: The drinker is poisoned.
durability: consumable
uses: 1
leaves: a vial
