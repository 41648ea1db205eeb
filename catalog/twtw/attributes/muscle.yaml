name: Muscle
summary: Driven by the arm, so the user's DB adds to its damage.
group: other
classes: [muscle-powered]
source: Other Attributes
text: See [[rules/muscle-powered-weapons]].
