name: Sword
summary: A human's sword, which a goblin needs both hands for.
source: Weapons, Handedness
size: medium
handedness: one-handed
incomplete: true
