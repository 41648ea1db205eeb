name: Masteries
also_called: [overflow dice]
summary: Spend a plus overflow die to turn a rating into a higher result, penalty dice, less Harm or Pool points.
source: Equipment, the Secrets of Mastery and of Overflow Control
order: 50
text: |
  Each Mastery gives a further use to a rating that applies. To activate one, spend an **overflow die**
  that shows a plus: by [[rulings/overflow-dice|our reading]], a die that you rolled but did not count.
  With [[secrets/overflow-control]], a blank will do as well.

  - [[secrets/equipment-mastery]]: the rating counts [[= table('rating-use').mastery_bonus]] higher for this check.
  - [[secrets/weapon-mastery]]: your opponent takes the rating in penalty dice.
  - [[secrets/armor-mastery]]: the rating comes off a [[rules/terms|Harm]] that you are about to take.
  - [[secrets/tool-mastery]]: you gain the rating in Pool points, for bonus dice or Secrets. Any that you
    do not spend become a free Effect.

  Whether an item is a weapon, armor or a tool depends on [[rules/equipment|what you are doing with it]].
