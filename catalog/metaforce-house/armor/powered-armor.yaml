name: Powered Armor
source: House armory
based_on: full-plate
summary: Plate with motors in its joints and a force field over it.
enhancements:
  - {enhancement: deflection, by: 3}
  - {enhancement: less-reflex-penalty, by: 2}
  - {enhancement: damage-reduction, by: 1}
  - {enhancement: fortification, by: 2}
  - {enhancement: temporary-health, rank: 2}
  - {enhancement: enhanced-ability, rank: 1, effect: feats of strength}
