name: Top Break
summary: Hinges open and throws out the empties, so reloading starts at once.
group: action
classes: [handgun]
excludes: [fixed-cylinder]
source: Action Attributes
text: It can take a [[accessories/speed-load-cylinder]]. See [[rules/loading]].
