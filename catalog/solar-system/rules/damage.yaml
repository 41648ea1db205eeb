name: Damage and repair
also_called: [breaking, destroying, fixing, mending]
summary: A check that beats an item's quality destroys it. An item that loses quality sheds what it can no longer hold.
source: Equipment, on destroying and repairing equipment; Secret of Shattering
order: 80
text: |
  You can use an item only while the story lets you, so disarming someone is enough to stop them. To
  **destroy** an item, treat it as any other [[rules/terms|Effect]], and make an Ability check against its quality.

  ## Shattering

  With the [[secrets/shattering|Secret of Shattering]], even a check that loses takes its result off the
  item's quality. In an extended conflict, you may spend from that Ability's Pool to do more damage: by
  our ruling, [[= table('shattering').damage_per_pool]] for each point.

  ![[tables/shattering]]

  ## Losing quality

  Quality also falls by [[= table('rating-use').quality_lost]] when a [[rules/ratings|rating]] saves a failed check,
  and by [[= table('introduction-cost').expert_quality_lost]] when an [[secrets/expert]] check fails.
  The item then loses ratings, and perhaps imbuements, until it has no more of either than its
  quality. Its user chooses which go.

  ## Repair

  A suitable check rolls the item's quality anew, at the usual cost of an Effect, and brings back its
  ratings. By [[rulings/repair-keeps-the-better|our ruling]], a poor roll leaves the item as it was.
  Lost imbuements return only if the story makes sense of it. Otherwise they must be made again.
