format: 1
name: Metaforce house armory
summary: Ready-made weapons, outfits, items and kits, built with Metaforce's tables.
extends: metaforce
authors: [The Gearbook contributors]
license: CC-BY-4.0
fills_gaps: true
notice: house, not playtested
text: |
  Every number here is ours, and none has been playtested. They were chosen like this:

  - **Damage follows handedness.** A plain melee weapon has a d4 if light, a d6 if one-handed, a d10 if
    two-handed and a d12 if heavy. It drops a die size for range, for reach or for a second type of damage,
    and gains one for each size above Medium. Weapons that need a matching size keep their full die,
    and the Eclipse Staff takes its d8 as two d4s.
  - **Increments** are 20 or 30 ft for what is thrown or held in one hand, and 60 ft or more for bows and
    long guns.
  - **Armor** is spread over each template's range of Deflection, with a suit at every cap.
  - **Enhancements** are small: at most 3 points, or rank 2. Between them the entries use every one.
  - **Healing** from a potion undoes one hit of a plain sword. A first aid kit heals less, but five times.
  - **Kits** show a wearer of each common size.

  The source's own sword, greatsword and four items are given the stats that it leaves out.
