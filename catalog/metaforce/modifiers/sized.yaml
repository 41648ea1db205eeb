name: Sized
summary: The same thing, made for the size that you choose.
source: Weapons, Handedness; Outfit Size
text: The size is one of the [[tables/sizes]]. The source gives no change in damage, Deflection or weight for it.
for: [weapons, armor]
takes: {title: Size, choices: "column('sizes', 'size')", examples: [small]}
sets:
  size: value
