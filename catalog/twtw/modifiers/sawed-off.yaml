name: Sawed Off
summary: Cut down to a smaller size, as low as [[= table('shotguns').least_size]] if the stock comes off too.
for: firearms
takes:
  title: New size
  type: integer
  minimum: table('shotguns').least_size
  maximum: size - 1 if known(size) else null
let:
  is_shotgun: class == 'shotgun'
  smallest: table('shotguns').least_size
  can_be_cut: is_shotgun and size > smallest
  why_not:
    cases:
      - when: not default(is_shotgun, true)
        text: only a shotgun can be sawed off
      - when: value < smallest
        text: a shotgun is size {smallest} at the least, even without its stock
      - text: it is size {size}, and sawing can only make it smaller
when: can_be_cut and smallest <= value < size
refuse: "{why_not}"
sets:
  size: value
source: Shotguns
text: The source changes nothing but the size. See [[rules/shotguns]].
