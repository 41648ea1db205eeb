name: Signature
summary: >-
  Its owner has the Secret of Signature Equipment for it, and pays
  [[= table('introduction-cost').signature_discount]] less to introduce it.
source: Equipment, Secret of Signature Equipment
for: equipment
let:
  why_not:
    cases:
      - when: signature
        text: it is its owner's Signature Equipment already
      - text: it has no imbuements, so there is no introduction cost to lower
when: imbuements and not signature
refuse: "{why_not}"
becomes: {signature: true}
text: |
  [[secrets/signature-equipment]] belongs to a character, so the discount does not go with the item when it is
  lent or given away. An item without imbuements has no cost to lower.
