name: Equipment and quality
also_called: [gear, item quality]
summary: Equipment is anything outside you that matters. Its quality limits both its ratings and its imbuements.
source: Equipment, the opening sections
order: 10
text: |
  Anything apart from the character can be **equipment**: gear, a vehicle, a crowd of followers, even claws.
  Give a thing these rules when it should matter, whether for realism (a blade against bare hands) or for
  drama (the blade that marks the rightful king). You do so with the [[secrets/equipment|Secret of Equipment]],
  or by the core game's rules for declared equipment. Secrets, Effects, Pools and Advances are
  [[rules/terms|terms from the core game]].

  ## Quality

  An item's **quality** is an Effect: the result of the Barter (Instinct) check that bought it, or of the
  crafting check that made it. Quality is what an enemy must overcome to [[rules/damage|destroy it]], and
  it limits the two things that equipment can have:

  - [[rules/ratings|Ratings]], usually one for each point of quality, and never more.
  - [[rules/imbuements|Imbuements]], up to one for each point. They make the item costlier to use.

  ![[tables/results]]

  ## Tool, weapon and armor

  These name how an item is being used just now, not what it is. Some [[rules/masteries|Secrets]] care.

  - It is a **weapon** when you turn it on an opponent.
  - It is **armor** when it protects you.
  - It is a **tool** when you are not using it against an opponent.

  ## Mundane and magical

  A **mundane** item does what such a thing could be expected to do, and can be bought or made in ordinary
  ways: a horse that speeds your journey. A **magical** one does more, and is harder to come by: a horse
  that helps with your letters. The Story Guide usually judges which is which, and each group may be as
  strict or as generous as it likes.
