name: Breech Load
summary: Loaded from behind one cartridge at a time, and cocked before each shot.
group: action
classes: [rifle, shotgun]
source: Action Attributes
text: See [[rules/shooting]] and [[rules/loading]].
