name: Handedness and size
also_called: [one-handed, two-handed, weapon size, oversized]
summary: A weapon made for someone larger is heavier in your hands, and one made for someone smaller is lighter, until it is useless.
source: Weapons, Handedness
order: 20
text: |
  A weapon is made for one hand or for two. An undersized one-handed weapon is **light**, and an oversized
  two-handed one is **heavy**. Anything past those is **ineffective**: too small or too big to fight with.

  What a weapon is to you depends on your size. For a weapon of another size than the table's, move up
  or down the rows so that the gap between wielder and weapon stays the same
  ([[rulings/size-difference|our ruling]]).

  ![[tables/handedness]]

  ## Hands and Complications

  Too few hands, or too much weapon, can bring a [[rules/terms|Complication]]. To look up a light or heavy
  weapon above, apply its size shift first, and then read the column for its number of hands.

  ![[tables/grips]]

  ## Firearms

  A weapon as intricate as a firearm may work only for a wielder of exactly its size. Its entry says so.

  ## The sizes

  The source prints a number beside the three largest, but no rule here uses it.

  ![[tables/sizes]]
