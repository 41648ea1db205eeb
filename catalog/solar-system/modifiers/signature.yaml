name: Signature
summary: >-
  Its owner has the Secret of Signature Equipment for it, and pays
  [[= table('introduction-cost').signature_discount]] less to introduce it.
source: Equipment, Secret of Signature Equipment
for: equipment
when: imbuements and not signature
becomes: {signature: true}
text: |
  [[secrets/signature-equipment]] belongs to a character, so the discount does not go with the item when it is
  lent or given away. An item without imbuements has no cost to lower.
