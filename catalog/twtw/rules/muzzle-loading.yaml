name: Muzzle loading
also_called: [black powder, ramrod]
summary: >
  Loading takes [[= row('muzzle-loading', class='shotgun').ap]] AP for a shotgun and
  [[= row('muzzle-loading', class='rifle').ap]] for a rifle; a Coordination check at TN
  [[= table('muzzle-loading').both_barrels_tn]] loads both barrels at once.
order: 70
source: Shot Attributes
text: |
  A [[attributes/muzzle-loader]] takes loose powder, a ball and a cap. Loading costs
  [[= row('muzzle-loading', class='shotgun').ap]] AP for a shotgun, and [[= row('muzzle-loading', class='rifle').ap]]
  AP for a rifle or musket. It can be cocked during the loading, and can never be speed loaded.

  ![[tables/muzzle-loading]]

  ## Both barrels at once

  Make a Coordination check at [[rules/terms|TN]] [[= table('muzzle-loading').both_barrels_tn]].

  - **Success:** both are loaded.
  - **Failure:** neither is loaded yet. Next round both are, with no further check.
  - **Calamity (C):** neither is loaded, and some of the makings are lost, which spends
    [[= plural(table('muzzle-loading').calamity_shots, 'shot')]].
