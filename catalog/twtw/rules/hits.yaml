name: What a hit deals
also_called: [armor penetration, armour, both barrels]
summary: A hit deals full damage to the unarmored or on a P, and reduced damage on an A; a second barrel adds reduced damage.
order: 50
source: Handguns, Legend; Other Attributes
text: |
  A target with no armor or other protection takes the weapon's full damage. A hit on any other has a result
  of **P**, **A** or **D**, from best to worst. How that is found is in [[rules/terms|another chapter]] of the
  game. A P deals the full damage, and an A the reduced damage.

  A gun with [[attributes/2x]] may fire both barrels as one shot, and the second adds the reduced damage.

  ![[tables/hits]]

  Then turn the damage into wounds, by [[rules/damage]].
