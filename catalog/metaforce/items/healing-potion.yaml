name: Healing Potion
source: Items, Consumable
effect: Heals the drinker. The source does not say by how much.
durability: consumable
leaves: a vial, if the game master likes
incomplete: true
