name: Outfits and fit
also_called: [clothes, armor size, resizing]
summary: Everyone starts with an outfit for free. It protects only a wearer of its own size, unless it resizes.
source: Armour & Outfits; Outfit Size
order: 50
text: |
  An **outfit** is the set of clothes that gives a character their look, and everyone may begin with one
  at no cost. An outfit built to stop harm is [[rules/armor|armor]]; any other is clothing.

  An outfit fits one size category. On anyone larger or smaller it cannot be worn, and gives neither
  protection nor any other benefit. There is no making do, as there is with a weapon.

  A few outfits **resize** themselves, by magic, technology or otherwise, and those fit anyone.
