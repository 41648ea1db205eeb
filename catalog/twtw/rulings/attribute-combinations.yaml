name: Attributes that cannot be combined
rule: shooting
order: 2
source: Ranged Weapons; Handguns, Legend
source_says: It sorts attributes into shot, action and other, and sets no limit on mixing them.
we_do: |
  A firearm has at most one shot attribute. Single and Double Action exclude each other, and so do Top Break and
  Fixed Cylinder. Fan Fire requires Single Action.

  A gun has at most one of Lever Action, Breech Load and Trapdoor. A Muzzle Loader has none of them, nor Top
  Break or Fixed Cylinder. An attribute suits the classes of gun that its rule speaks of, and a shot attribute
  or 2x suits any gun.
why: Each pair gives two different rules for one act, and fanning is described only for single actions.
