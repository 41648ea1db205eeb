name: Name
summary: Call out the item's famous name to pay its introduction cost from related Effects.
source: Equipment, Name Imbuement
form: imbuement
effect: |
  The item is one of a kind, and known by name. Call that name as you introduce it, and you may pay the
  cost from suitable Effects that concern the item.
