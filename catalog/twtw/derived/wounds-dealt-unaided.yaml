name: Wounds to a person, by the weapon alone
summary: What the weapon's own damage does to a target of a person's size, before any DB or attack's damage.
based_on: wounds-dealt
key: wounds_dealt
for: [muscle-weapons, hand-weapons]
