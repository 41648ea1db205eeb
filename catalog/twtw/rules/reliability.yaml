name: Reliability and malfunctions
also_called: [jam, jamming, misfire, breakage, broken wrench]
summary: An item fails when its reliability is above the number in the card's broken wrench; rough use raises it.
order: 120
source: Equipment Reliability
text: |
  Everything has a **reliability** (Rel), and lower is sturdier. When you use an item, look at the top right
  of the Action Card, above the clock face. Usually it is blank, and all is well. If it shows a broken
  wrench:

  1. Add to the reliability for rough use, from the table.
  2. If the total is above the wrench's number, the item **fails**. An item at the best reliability fails
     only if the wrench and the heroic die both match it.
  3. Read the card's **toggle**. On a yes, the item finishes its task and then fails. On a no, it fails
     first.

  ![[tables/reliability]]

  An **improvised** use is a rough one that the item was not made for. An **anticipated** use is one that
  its maker saw coming, such as clubbing someone with a rifle butt. The Judge may add more for any use that
  is bizarre or very dangerous.
