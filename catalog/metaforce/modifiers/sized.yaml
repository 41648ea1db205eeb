name: Sized
summary: The same thing, made for the size that you name, such as small.
source: Weapons, Handedness; Outfit Size
text: The size is one of the [[tables/sizes]]. The source gives no change in damage, Deflection or weight for it.
for: [weapons, armor]
takes: text
let:
  named: list(each for each in column('sizes', 'size') if same(each, value))
when: named
sets:
  size: named[0]
