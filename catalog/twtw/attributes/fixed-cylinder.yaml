name: Fixed Cylinder
summary: >
  Takes [[= row('loading', action='fixed-cylinder').start_ap]] AP to start reloading, and
  [[= row('loading', action='fixed-cylinder').later_ap]] for each round.
group: action
classes: [handgun]
source: Action Attributes
text: See [[rules/loading]].
