name: Items
also_called: [consumables, charges]
summary: An item is universal or conditional in when it works, and consumable or reusable in how long it lasts.
source: Items
order: 90
text: |
  An **item** is carried, and used for its effect. Two things describe it.

  ## Usage

  - A **universal** item works whenever you use it, with no particular target or setting: a
    [[items/flashlight|flashlight]].
  - A **conditional** item does nothing unless the circumstances are right: a [[items/key|key]] needs its
    own lock.

  ## Durability

  - A **consumable** item is gone once used, like a [[items/healing-potion|healing potion]]. It may hold
    several uses, and the game master may let you keep its container. One with a great many uses is better
    called reusable. Now and then a thing counts as consumable because using it puts it out of your
    reach, although it still exists.
  - A **reusable** item stays however often you use it, like [[items/lockpicks|lockpicks]]. It may need a
    cool-down, or have only so many uses in a stretch of time.
