name: Loading
also_called: [reload, reloading, ammunition, cap and ball]
summary: >
  Most cartridges take [[= table('loading').cartridge_ap]] AP each, after any cost to start, and cap and ball
  takes [[= row('loading', action='percussion').first_ap]] AP. A gun's own cost comes first.
order: 60
source: Ranged Weapon Attributes; Weapon Accessories
text: |
  If a gun has a loading cost of its own, pay that for each round. Otherwise a [[attributes/cartridge]] gun
  pays by its action, using the first row that it has, and a [[attributes/percussion]] handgun by the row
  of that name. Any other cartridge takes [[= table('loading').cartridge_ap]] AP.
  Muzzle loaders have [[rules/muzzle-loading|their own rule]].

  ![[tables/loading]]

  ## Cap and ball

  An attempt takes [[= row('loading', action='percussion').first_ap]] AP, and a cap, powder and a ball for each
  chamber. It calls for a Coordination check, at [[rules/terms|TN]] [[= row('percussion', chambers=1).tn]] for one
  chamber or TN [[= row('percussion', chambers=2).tn]] for two.

  ![[tables/percussion]]

  A failure loads nothing, and you may try again next round at no penalty. A calamity (C) also loses some of
  the makings, so that the round is spent.

  ## Speed loading

  The source says which guns may be speed loaded, but not how. A [[attributes/top-break]] revolver, and no
  other gun, can swap in a [[accessories/speed-load-cylinder]]. That loads
  [[= entry('accessories/speed-load-cylinder').rounds]] rounds for
  [[= entry('accessories/speed-load-cylinder').swap_ap]] AP, and is refilled at
  [[= entry('accessories/speed-load-cylinder').refill_ap]] AP a round.
