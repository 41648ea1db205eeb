name: A repair never makes an item worse
source: Equipment, on destroying and repairing equipment; Secret of Equipment
rule: damage
order: 140
source_says: Fixing an item rolls its quality again, and can bring back its ratings. A poor roll is not mentioned.
we_do: |
  A repair's result becomes the item's quality if it is higher, even if the item was never that good. Otherwise
  nothing changes. Lost ratings come back as far as the new quality can hold them.
why: The chapter names the ways in which quality is lost, and repair is not among them.
