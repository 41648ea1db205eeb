name: Trapdoor
summary: Loaded through a hatch on top; slow to cock, and never speed loaded.
group: action
classes: [rifle]
source: Action Attributes
text: See [[rules/shooting]] and [[rules/loading]].
