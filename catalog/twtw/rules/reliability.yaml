name: Reliability and malfunctions
also_called: [jam, jamming, misfire, breakage, broken wrench]
summary: >
  An item fails when its reliability is above the number in the card's broken wrench. Rough or unintended use
  adds [[= row('reliability', use='improvised').new]] if it is new, [[= row('reliability', use='improvised').old]]
  if old, and otherwise [[= row('reliability', use='improvised').average]].
order: 120
source: Equipment Reliability
text: |
  All equipment has a **reliability** (Rel) from [[= table('reliability').best]] to
  [[= table('reliability').worst]], and lower is sturdier. When you use an item, look at the top right of the
  [[rules/terms|Action Card]], above the clock face. Usually it is blank, and all is well. If it shows a broken
  wrench:

  1. Add to the reliability for an improvised or anticipated use, from the table, and for any hazard.
  2. If that total is above the wrench's number, the item **fails**. If the total is still
     [[= table('reliability').best]], with nothing added, it fails only when the wrench and the heroic die both
     show [[= table('reliability').best]].
  3. Read the card's **toggle**. On a yes, the item finishes its task and then fails. On a no, it fails
     first.

  ![[tables/reliability]]

  An **improvised** use is one that is rough, or that the item was not made for. An **anticipated** use is one
  that its maker saw coming, such as clubbing someone with a rifle butt. The Judge may add up to
  [[= table('reliability').most_hazard]] more for a **hazard**: any use that is bizarre or very dangerous.
