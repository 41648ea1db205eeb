name: Shooting
also_called: [firing, aiming, snap shot, cocking, fanning, gunfight]
summary: >
  Cock, then fire: [[= row('firing', action='single-action').cock_ap]] +
  [[= row('firing', action='single-action').fire_ap]] AP for a Single Action, and
  [[= row('firing', action='lever-action').cock_ap]] + [[= row('firing', action='lever-action').fire_ap]] for a
  Lever Action. A Double Action just fires, for [[= row('firing', action='double-action').fire_ap]].
order: 40
source: Ranged Weapons; Handguns, Legend
text: |
  A ranged weapon's stats are these:

  - **Ammo** is how many shots it holds, and **range** is the paces in one range increment.
  - **Penetration** (Pen), **damage** (DMG) and **reduced damage** (RD) decide what a hit does: see
    [[rules/hits]].
  - A snap shot costs its **snap AP** (S), and takes its **snap penalty** (SP) in [[rules/terms|downgrades]].
  - A normal shot costs its **normal AP** (N), aiming its **aim AP**, and cocking its **cock AP** (C).
  - **Size** is the target number (TN) both for a fast draw and for hiding it.
  - **Reliability** (Rel) is how readily it fails: see [[rules/reliability]].

  Its attributes are of three groups. *Shot* says what it fires, *action* says how it is worked, and *other*
  holds the rest.

  ## Cocking and firing

  Where a weapon has no cost of its own, its action gives one.

  ![[tables/firing]]

  A [[attributes/hammerless]] shotgun is never cocked. A [[attributes/double-action]] need not be, but its
  heavy trigger then costs [[= plural(table('firing').heavy_trigger, 'downgrade')]] beyond close range. A
  [[attributes/single-action]] wins ties for initiative against other guns, and with [[attributes/fan-fire]] it
  may be fanned, at [[= row('firing', action='fan-fire').fire_ap]] AP a shot.

  ## Snap, normal and aimed shots

  - A **snap shot** costs the weapon's snap AP, and takes its snap penalty.
  - A **normal shot** costs its normal AP. With [[attributes/inaccurate]] it takes
    [[= plural(table('firing').inaccurate, 'downgrade')]].
  - An **aimed shot** follows an Aim action, which costs the weapon's aim AP. With [[attributes/accurate]] it
    gains that attribute's number in upgrades.

  The [[firearms/41-derringer]] takes a downgrade of its own on normal and aimed shots.
