name: Sawed Off
summary: Cut down to the size in brackets.
for: firearms
takes: integer
let:
  is_shotgun: class == 'shotgun'
  smallest: table('shotguns').least_size
when: is_shotgun and smallest <= value < size
sets:
  size: value
source: Shotguns
text: The source changes nothing but the size. See [[rules/shotguns]].
