name: Hammerless
summary: Fires without being cocked.
group: action
classes: [shotgun]
source: Action Attributes
text: It is sold from [[= table('shotguns').hammerless_from]]. See [[rules/shotguns]].
