name: Lever Action
summary: >
  Takes [[= row('firing', action='lever-action').cock_ap]] AP to cock and
  [[= row('firing', action='lever-action').fire_ap]] to fire. The first round loads for
  [[= row('loading', action='lever-action').first_ap]] AP, and the rest for
  [[= row('loading', action='lever-action').later_ap]] each.
group: action
classes: [rifle]
source: Action Attributes
text: See [[rules/shooting]] and [[rules/loading]].
