name: What a hit deals
also_called: [armor penetration, armour, both barrels]
summary: Full damage on a P or against the unarmored, reduced damage on an A; a second barrel adds reduced damage.
order: 50
source: Handguns, Legend; Other Attributes
text: |
  A hit on a target with armor or other protection has a result of P, A or D. The result picks one of the
  weapon's two damage stats. A gun with [[attributes/2x]] may fire both barrels as one shot.

  ![[tables/hits]]

  Then turn the damage into wounds, by [[rules/damage]].
