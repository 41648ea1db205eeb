name: Reliability 1, and reliability past 12
rule: reliability
order: 1
source: Equipment Reliability
source_says: |
  An item fails when its reliability is above the wrench, which 1 never is. Yet at 1 it fails if the heroic
  die also shows 1.
we_do: |
  An item whose reliability is [[= table('reliability').best]] after any modifiers fails only when the wrench
  and the heroic die both show [[= table('reliability').best]]. Modifiers may take reliability past
  [[= table('reliability').worst]].
why: |
  The word *also* implies a 1 on the wrench. The scale is for an item's own rating, and no cap is put on
  rough use.
