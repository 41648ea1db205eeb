name: Muzzle loading
also_called: [black powder, ramrod]
summary: A muzzle loader is slow to load; a Coordination check loads both barrels in the time of one.
order: 70
source: Shot Attributes
text: |
  A [[attributes/muzzle-loader]] takes loose powder, a ball and a cap. It can be cocked during the loading,
  and can never be speed loaded.

  ![[tables/muzzle-loading]]

  ## Both barrels at once

  Make a Coordination check.

  - **Success:** both are loaded.
  - **Failure:** neither is loaded yet. Next round both are, with no further check.
  - **Calamity (C):** neither is loaded, and some of the makings are lost.
