name: A snap shot of 0 AP goes with another action
rule: shooting
source: Ranged Weapons
source_says: A revolver fires for 1 AP. The column for its snap shots is lost.
we_do: |
  A house handgun's snap shot costs 0 AP, and is taken as part of an action that does cost AP, such as
  cocking or drawing it. One action carries one such shot.
why: A snap shot must be cheaper than a normal one to be worth its penalty, yet no gun should empty for free.
