name: Read handedness by the difference in size
source: Weapons, Handedness
rule: handedness
order: 10
source_says: The handedness table covers only Medium weapons, and only one-handed and two-handed ones.
we_do: |
  For a weapon of any size, read the row of the handedness table that is as far from Medium as the wielder
  is from the weapon. Off either end of the table, the weapon is ineffective. A light weapon is a one-handed
  one a size smaller, and a heavy weapon is a two-handed one a size larger.
why: Each row moves a weapon one step along the same scale, so only the gap between the two sizes can matter.
