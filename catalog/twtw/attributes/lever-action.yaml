name: Lever Action
summary: Cocked before each shot; the first round is slower to load than the rest.
group: action
classes: [rifle]
source: Action Attributes
text: See [[rules/shooting]] and [[rules/loading]].
