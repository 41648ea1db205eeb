name: Cocking and firing
summary: The Action Points to cock and to fire, by attribute.
source: Ranged Weapon Attributes
heavy_trigger: 1
inaccurate: 1
rows:
  - {action: single-action, fire_ap: 1, cock_ap: 1, must_cock: true}
  - {action: double-action, fire_ap: 1, cock_ap: 1, must_cock: false}
  - {action: lever-action, fire_ap: 2, cock_ap: 1, must_cock: true}
  - {action: breech-load, fire_ap: 2, cock_ap: 1, must_cock: true}
  - {action: trapdoor, cock_ap: 2, must_cock: true}
  - {action: muzzle-loader, cock_ap: 1, must_cock: true}
  - {action: fan-fire, fire_ap: 1, must_cock: false}
  - {action: muscle, fire_ap: 2, must_cock: false}
text: The source gives no cost to fire a trapdoor or a muzzle loader.
