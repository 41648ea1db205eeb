name: First Aid Kit
source: House armory
effect: Stops bleeding and restores health.
heals: d6
usage: conditional
condition: On someone who is hurt and keeps still.
durability: consumable
uses: 5
leaves: an empty case
