name: Which loading cost applies
rule: loading
order: 1
source: Ranged Weapon Attributes; Weapon Accessories
source_says: Shot attributes, actions and two Colts each give loading costs, with no word on how they combine.
we_do: |
  A gun's own loading cost comes first, and is paid for each round. An action's applies only to Cartridge
  weapons, and Top Break or Fixed Cylinder replaces Single Action's. So six rounds take
  [[= ask('reload', action='single-action', rounds=6).ap]] AP in a plain single action,
  [[= ask('reload', action='fixed-cylinder', rounds=6).ap]] with Fixed Cylinder and
  [[= ask('reload', action='top-break', rounds=6).ap]] with Top Break.

  Percussion costs [[= row('loading', action='percussion').first_ap]] AP an attempt, unless the gun has its own
  cost, as the [[firearms/44-army]] and the [[firearms/1851-colt]] do. A full reload assumes one chamber an
  attempt, and no failures.
why: The more particular rule wins, and the actions' costs all speak of cartridges or sit beside them.
