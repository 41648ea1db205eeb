name: Sawed Off
summary: Cut down to a smaller size, as low as [[= table('shotguns').least_size]] if the stock comes off too.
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
