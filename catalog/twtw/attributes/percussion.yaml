name: Percussion
summary: Each chamber is loaded with a cap, loose powder and a ball, on a Coordination check.
group: shot
classes: [handgun, rifle, shotgun]
source: Shot Attributes
text: See [[rules/loading]].
