format: 1
name: Grunt, house equipment
summary: Weapons, armor and tools for Body, Mind and Spirit, and kits made of them.
authors: [The Gearbook contributors]
license: CC-BY-4.0
extends: grunt
notice: house, not playtested
text: |
  The source has no items, so none of these is the author's. Their amounts are sized against the margin of a
  specific check, which is at most 5: 1 is a small help, 2 is a proper tool for the job, and 3 is the best
  that muscle can use. Only gunpowder reaches 4. The subjects follow the article's own scenes: the archer,
  the duel, the icy cliff, the ship and the sacrifice. The article counts no ammunition, so the pistol's
  one shot and the bow's quiver of 20 are ours too.
