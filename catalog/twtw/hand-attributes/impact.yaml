name: Impact
summary: >
  Blunt: the first wound takes [[= row('wounds', kind='impact').first]] × the target's size, and later ones
  [[= row('wounds', kind='impact').later]] ×. The wielder's Strength damage is added.
excludes: [deadly]
needs: [impact_value]
source: Hand Weapons, Attributes
text: |
  See [[rules/damage]].
  That it cannot go with Deadly is [[rulings/deadly-by-default|our ruling]].
