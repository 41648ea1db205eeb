name: Attributes that cannot be combined
rule: shooting
source: Ranged Weapons; Handguns, Legend
source_says: It sorts attributes into shot, action and other, and sets no limit on mixing them.
we_do: |
  A firearm has at most one shot attribute. Single and Double Action exclude each other, and so do Top Break
  and Fixed Cylinder. Fan Fire requires Single Action.
why: Each pair gives two different costs for one act, and fanning is described only for single actions.
