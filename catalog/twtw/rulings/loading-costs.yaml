name: Which loading cost applies
rule: loading
source: Ranged Weapon Attributes; Weapon Accessories
source_says: Shot attributes, actions and two Colts each give loading costs, with no word on how they combine.
we_do: |
  A weapon's own cost comes first, and is paid for each round. An action's applies only to Cartridge
  weapons, and Top Break or Fixed Cylinder replaces Single Action's. So six rounds take 8 AP in a plain
  single action, 14 with Fixed Cylinder and 6 with Top Break.

  Percussion costs 7 AP an attempt (6 or 8 for the two Colts), for one chamber at TN 4 or two at TN 6. A
  full reload assumes one chamber an attempt, and no failures.
why: The more particular rule wins, and the actions' costs all speak of cartridges or sit beside them.
