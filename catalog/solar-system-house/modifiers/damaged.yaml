name: Damaged
summary: It has lost this much quality, and the last ratings and imbuements that it can no longer hold.
source: House equipment
for: equipment
takes: integer
when: 1 <= value <= quality
let:
  left: quality - value
sets:
  quality: left
  ratings: list(rating for rating in ratings if len(earlier(rating)) < left)
  imbuements: list(imbuement for imbuement in imbuements if len(earlier(imbuement)) < left)
text: |
  By [[rules/damage|the rules]], the item's user chooses which ratings and imbuements go. Dropping the last ones
  listed is our shortcut. To keep others, write a variant with its own `ratings` and `imbuements`.
