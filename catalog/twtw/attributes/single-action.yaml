name: Single Action
summary: Cocked before each shot, and wins initiative ties against other firearms.
group: action
classes: [handgun]
excludes: [double-action]
source: Action Attributes
text: See [[rules/shooting]] and [[rules/loading]].
