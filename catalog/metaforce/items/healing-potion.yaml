name: Healing Potion
source: Items, Consumable
effect: Heals the drinker.
durability: consumable
leaves: a vial, if the game master likes
incomplete: true
text: The source does not say how much it heals.
