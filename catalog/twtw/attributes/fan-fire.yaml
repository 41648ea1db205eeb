name: Fan Fire
summary: May be fanned, for [[= row('firing', action='fan-fire').fire_ap]] AP a shot.
group: other
requires: [single-action]
source: Other Attributes
text: |
  The Fan Firing rules are in another chapter of the game. See also [[rules/shooting]].
  What it requires is [[rulings/attribute-combinations|our ruling]].
