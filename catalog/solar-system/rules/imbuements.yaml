name: Imbuements
also_called: [enchantments, magic items]
summary: >-
  An imbued item lends you its Secrets. The first time you use it in a scene, pay
  [[= table('introduction-cost').per_imbuement]] Pool for each of them.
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

  The first time in a scene that you use an imbued item for anything, even a rating, you pay
  [[= table('introduction-cost').per_imbuement]] [[rules/terms|Pool]] for every imbuement that it has. Just having it with you is free.

  ![[tables/introduction-cost]]

  The Story Guide says which Pools an item drains when it first appears, and that never changes.

  ![[tables/pools]]

  ## Discounts

  We apply these [[rulings/order-of-discounts|in this order]]:

  1. [[secrets/null-rate]] divides the cost by [[= table('introduction-cost').null_rate_divisor]], rounding down.
     Such an item has no ratings.
  2. [[secrets/signature-equipment]] takes off [[= table('introduction-cost').signature_discount]], when its owner
     is the one using it. If it is [[rulings/imbued-signature|imbued with that Secret]], anyone has the discount.
  3. [[secrets/expert]] takes off the result of a check. A failed check costs the item
     [[= table('introduction-cost').expert_quality_lost]] quality.

  An item with a [[secrets/name]] lets you draw on related Effects to pay.
