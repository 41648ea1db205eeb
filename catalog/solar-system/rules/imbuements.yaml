name: Imbuements
also_called: [enchantments, magic items]
summary: An imbued item lends you its Secrets. The first time you use it in a scene, pay Pool for each of them.
source: Equipment, on imbued items
order: 40
text: |
  An **imbuement** is a Secret built into an item, which may be a wonder or merely a heavy mace. You use it
  as though you knew the Secret, and pay any Pool that the Secret asks. But:

  - it is usually narrower, and works only through the item;
  - you need not meet the Secret's requirements;
  - you cannot learn the Secret from it.

  Imbuements add nothing to the [[rules/ownership|Advance]] that an item costs.

  ## Introduction cost

  The first time in a scene that you use an imbued item for anything, even a rating, you pay Pool for every
  imbuement that it has. Just having it with you is free.

  ![[tables/introduction-cost]]

  The Story Guide says which Pools an item drains when it first appears, and that never changes.

  ![[tables/pools]]

  ## Discounts

  Apply these in order:

  1. [[secrets/null-rate]] divides the cost, rounding down. Such an item has no ratings.
  2. [[secrets/signature-equipment]] takes a fixed amount off, for the item's owner.
  3. [[secrets/expert]] takes off the result of a check. A failed check costs the item quality.

  An item with a [[secrets/name]] lets you draw on related Effects to pay.
