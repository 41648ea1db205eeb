name: The 1851 is a gun of its own
rule: shooting
order: 3
source: Ranged Weapons; Handguns, Legend
source_says: After the .44 Army comes a paragraph on the model of 1851, with no heading.
we_do: |
  The Colt of 1851, which the source describes under the .44 Army, is a handgun of its own: the
  [[firearms/1851-colt]].
why: It has its own description and its own loading cost, like an entry whose heading was dropped.
