name: Lost quality removes only the excess
source: Equipment, on destroying and repairing equipment; Secret of Shattering
rule: damage
order: 130
source_says: An item that loses quality loses ratings too, and imbuements if it falls far enough.
we_do: |
  When an item's quality falls, it loses only those ratings and imbuements that its new quality cannot hold.
why: Items usually have all the ratings that they can, and for those this is one rating a point, as the source describes.
