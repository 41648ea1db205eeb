name: Loading
summary: The Action Points to load, by attribute.
source: Ranged Weapon Attributes
cartridge_ap: 1
muscle_ap: 2
rows:
  - {action: top-break, start_ap: 0, first_ap: 1, later_ap: 1, speed_loading: allowed}
  - {action: fixed-cylinder, start_ap: 2, first_ap: 2, later_ap: 2, speed_loading: allowed}
  - {action: single-action, start_ap: 2, first_ap: 1, later_ap: 1, speed_loading: allowed}
  - {action: lever-action, start_ap: 0, first_ap: 2, later_ap: 1, speed_loading: after-first}
  - {action: breech-load, start_ap: 0, first_ap: 1, later_ap: 1, speed_loading: allowed}
  - {action: trapdoor, start_ap: 0, first_ap: 2, later_ap: 2, speed_loading: never}
  - {action: percussion, start_ap: 0, first_ap: 7, later_ap: 7}
text: |
  Which row applies to a gun, and that Percussion pays for each chamber, is
  [[rulings/loading-costs|our ruling]].
