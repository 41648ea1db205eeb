name: Top Break
summary: >
  Hinges open and throws out the empties, so it reloads for just
  [[= row('loading', action='top-break').later_ap]] AP a round.
group: action
classes: [handgun]
excludes: [fixed-cylinder]
source: Action Attributes
text: |
  It can take a [[accessories/speed-load-cylinder]]. See [[rules/loading]].
  What it cannot go with is [[rulings/attribute-combinations|our ruling]].
