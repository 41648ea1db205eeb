name: Single Action
summary: >
  Takes [[= row('firing', action='single-action').cock_ap]] AP to cock and
  [[= row('firing', action='single-action').fire_ap]] to fire, and wins initiative ties against other firearms.
group: action
classes: [handgun]
excludes: [double-action]
source: Action Attributes
text: |
  See [[rules/shooting]] and [[rules/loading]].
  What it cannot go with is [[rulings/attribute-combinations|our ruling]].
