name: Hammerless
summary: Fires without being cocked.
group: action
classes: [shotgun]
source: Action Attributes
text: |
  It is a late invention: see [[rules/shotguns]].
