name: Breech Load
summary: >
  Takes [[= row('firing', action='breech-load').cock_ap]] AP to cock,
  [[= row('firing', action='breech-load').fire_ap]] to fire, and
  [[= row('loading', action='breech-load').first_ap]] to load a cartridge from behind.
group: action
classes: [rifle, shotgun]
source: Action Attributes
text: See [[rules/shooting]] and [[rules/loading]].
