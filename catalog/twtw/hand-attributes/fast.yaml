name: Fast
summary: Wins initiative ties against other weapons.
source: Hand Weapons, Attributes
