name: Equipment
also_called: [gear, weapons, armor, armour]
summary: "Equipment never rolls: it amplifies or reduces the effect of an action by a fixed amount."
order: 10
source: The opening paragraphs
text: |
  Equipment extends its user's will. It has no damage dice of its own. A weapon adds to the damage of an
  action, and armor takes from it. Any other gear does the same to the effect of some Body, Mind or Spirit
  action.

  1. Resolve the action with a [[rules/checks|check]].
  2. Add whatever amplifies its effect.
  3. Take off whatever reduces it.

  Body, Mind and Spirit are a character's three [[rules/terms|overall abilities]]. How much damage a blow does
  before equipment is not in this article.

  ## Firearms and complex equipment

  These act under **Mind**, since the work is more thought than toil. On one ship, the rowers and sail hands
  use Body, while piloting, crewing and navigating lean more and more on Mind.
