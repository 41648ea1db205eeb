name: Gaining and losing equipment
also_called: [buying, selling, loot, stealing]
summary: >-
  Outside a conflict, declare that something you have is equipment and pay
  [[= plural(table('ownership').advances, 'Advance')]]. You get that back if the item goes.
source: Equipment, on gaining and losing equipment
order: 60
text: |
  An item with ratings or imbuements costs [[= plural(table('ownership').advances, 'Advance')]], through the
  [[secrets/equipment|Secret of Equipment]]. If you come by one suddenly, you may go into Advance debt for it.
  Advances are what [[rules/terms|experience earns]].

  ![[tables/ownership]]

  ## Declaring

  The Story Guide may hand out equipment. Or you may **declare** it: pick something that already exists in
  the story, at any time outside a conflict, and pay for it.

  1. Make a fitting Ability check for its quality, unless one has been made already. If no Ability fits,
     the Story Guide picks a quality, usually from [[= table('ownership').declared_lowest]] to
     [[= table('ownership').declared_highest]].
  2. You choose one rating, and the Story Guide chooses the rest.

  Expect what you declare to be mundane.

  ## Losing and giving

  Lose the item and your Advance comes back. A gift counts as a loss for the giver, and whoever accepts it
  must pay in turn.
