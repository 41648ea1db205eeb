name: No Expert, no check
source: House equipment
rule: imbuements
order: 50
text: |
  A guard asks to roll for a discount on the [[equipment/tower-shield|shield]]. A Good result would make it free,
  but only an item with [[secrets/expert]] allows that check.
question: introduction-cost
inputs: {entry: tower-shield, expert: 2}
expect:
  notes: ["Tower Shield has no Expert Imbuement, so it calls for no such check."]
