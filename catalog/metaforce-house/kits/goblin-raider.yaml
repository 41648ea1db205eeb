name: Goblin Raider
source: House armory
summary: A small fighter with a human's sword, and loot that does not fit.
size: small
worn: [goblin-leathers]
wielded: [sword]
carried: [goblin-sling, brigandine, smoke-bomb (2), lockpicks]
