name: An imbued Signature Equipment is a discount for anyone
source: Equipment, on imbued items; Secret of Signature Equipment
rule: imbuements
order: 45
source_says: An imbued Secret works as if the item's user had it. No example imbues Signature Equipment.
we_do: |
  An item that is imbued with Signature Equipment costs [[= table('introduction-cost').signature_discount]] less to
  introduce, whoever uses it. That imbuement adds to the cost as any other does, and an owner who has the Secret as
  well gets the discount only once.
why: An imbuement works through its own item, for whoever holds it, and having one Secret twice adds nothing.
