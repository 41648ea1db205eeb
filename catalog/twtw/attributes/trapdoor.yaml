name: Trapdoor
summary: >
  Takes [[= row('firing', action='trapdoor').cock_ap]] AP to cock, and
  [[= row('loading', action='trapdoor').first_ap]] to load through a hatch on top. It is never speed loaded.
group: action
classes: [rifle]
source: Action Attributes
text: See [[rules/shooting]] and [[rules/loading]].
