name: Loading
also_called: [reload, reloading, ammunition, cap and ball]
summary: Pay any cost to start, then for each round; a gun's own loading cost comes before its action's.
order: 60
source: Ranged Weapon Attributes; Weapon Accessories
text: |
  If a gun has a loading cost of its own, pay that for each round. Otherwise a [[attributes/cartridge]] gun
  pays by its action, using the first row that it has, and a [[attributes/percussion]] handgun by the row
  of that name. Muzzle loaders have [[rules/muzzle-loading|their own rule]].

  ![[tables/loading]]

  ## Cap and ball

  Each attempt uses a cap, powder and a ball for every chamber, and calls for a Coordination check.

  ![[tables/percussion]]

  A failure loads nothing, and you may try again next round at no penalty. A calamity (C) also loses some of
  the makings, so that the round is spent.

  ## Speed loading

  The source says which guns may be speed loaded, but not how. A [[attributes/top-break]] revolver, and no
  other gun, can swap in a [[accessories/speed-load-cylinder]].
