name: Expert
summary: Introducing it takes a check. The result comes off the cost, and a failure harms the item.
source: Equipment, Expert Imbuement
form: imbuement
takes: text
subject: an Ability
effect: |
  The item is hard to handle, so introducing it takes a check of this Ability. Take the result off the
  introduction cost. If the check fails, the item loses quality.
text: |
  ![[tables/introduction-cost]]
