name: What a snap shot and an aimed shot take
rule: shooting
order: 5
source: Ranged Weapons; Other Attributes; Handguns
source_says: |
  Weapons have a cost for a snap shot, for a normal shot and for an Aim action. Accurate does not count a first
  aim, which removes a penalty. Inaccurate names normal shots, and the Derringer normal and aimed ones.
we_do: |
  A normal shot includes that first aim, so it has no snap penalty. An aimed shot is one Aim action, and then a
  shot at the normal cost. Inaccurate counts on a normal shot alone, and the Derringer's downgrade on a normal or
  an aimed one. Neither counts on a snap shot or a fanned one. Cocking, and an uncocked Double Action's
  downgrade, are the same for every shot.
why: |
  The only penalty on the page is the snap shot's, and the Derringer shows that normal and aimed shots are told
  apart. Anything else that aiming gives is in a chapter that we lack.
