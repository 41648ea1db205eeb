name: Muzzle loading
summary: The Action Points to load a muzzle loader.
source: Shot Attributes
both_barrels_tn: 6
calamity_shots: 1
rows:
  - {class: shotgun, ap: 10}
  - {class: rifle, ap: 20}
