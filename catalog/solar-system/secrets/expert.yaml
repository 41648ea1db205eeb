name: Expert
summary: >-
  Introducing it takes a check. The result comes off the cost, and a failure costs the item
  [[= table('introduction-cost').expert_quality_lost]] quality.
source: Equipment, Expert Imbuement
form: imbuement
takes: text
subject: an Ability
effect: |
  The item is hard to handle, so introducing it takes a check of this Ability. Take the result off the introduction
  cost. If the check fails, the item loses [[= table('introduction-cost').expert_quality_lost]] quality.
