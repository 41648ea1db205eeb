name: Resistance
summary: Divides the damage of the types that it names, secondary effects included.
source: Armour Enhancements, Special Enhancements
applies_to: [armor]
grades: [special]
damage_types: required
text: |
  ![[tables/resistance]]
