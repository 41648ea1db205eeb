name: Damaged
summary: It has lost this much quality, and the last ratings and imbuements that it can no longer hold.
source: House equipment
for: equipment
takes:
  title: Quality lost
  type: integer
  minimum: 1
  maximum: quality if known(quality) and quality > 0 else null
when: quality > 0
refuse: it is broken, and has no quality left to lose
let:
  left: quality - value
sets:
  quality: left
  # It keeps the first of its ratings and of its imbuements, one for each point of quality that is left.
  ratings: list(rating for rating in ratings if len(earlier(rating)) < left)
  imbuements: list(imbuement for imbuement in imbuements if len(earlier(imbuement)) < left)
text: |
  By [[rules/damage|the rules]], the item's user chooses which ratings and imbuements go. Dropping the last ones
  listed is our shortcut. To keep others, write a variant with its own `ratings` and `imbuements`.
