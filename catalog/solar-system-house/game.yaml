format: 1
name: Solar System house equipment
summary: Ready-made tools, weapons, armor, wonders and whole kits, to use or to copy.
extends: solar-system
authors: [The Gearbook contributors]
license: CC-BY-4.0
notice: house, not playtested
text: |
  Every item here is ours, and none has been playtested. Their numbers were chosen like this:

  - **Quality** is 1 to 3 for what anyone might declare or buy, and higher only for the famous or the magical.
  - **Ratings** fill an item's quality, unless it is Null-rate, broken or has more quality than the tiers allow.
    Each scope was matched to the nearest of the source's example ratings.
  - **Pools** follow the source's hints, with Vigor for what is heavy and Reason for what is intricate.
    Instinct goes to what is quick or uncanny.

  Between them the items use every tier, every Pool and each of the three Imbuements.
