name: Fixed Cylinder
summary: Slow to start reloading, and slow for each round.
group: action
classes: [handgun]
source: Action Attributes
text: See [[rules/loading]].
