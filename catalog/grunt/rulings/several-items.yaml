name: The GM says which items count together
rule: equipment
order: 20
source: The opening paragraphs
source_says: Equipment amplifies or reduces an effect. Nothing is said of having several items, or of how much can be carried.
we_do: |
  A kit lists each item's effects under Body, Mind or Spirit, and gives no total. The GM says which items are
  in use for an action, and only those are added up.
why: A shield and greaves may both stop a blow, but a spear and a bow do not strike as one.
