name: First Aid Kit
source: House armory
effect: Stops bleeding and restores d6 health.
usage: conditional
condition: On someone who is hurt and keeps still.
durability: consumable
uses: 5
leaves: an empty case
