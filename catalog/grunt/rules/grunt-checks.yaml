name: Grunt checks
summary: Before an action, two optional rolls of outside abilities give advantages and disadvantages.
order: 60
source: Grunt Checks
text: |
  Sometimes abilities from outside the one that governs an action ought to count. A **Grunt check** (GC) is
  two specific checks made beforehand, one for advantage and one for disadvantage. The author favors it as
  an option where gear matters, as in pistol duels, manhunts, spells and sacrifices.

  In a duel, both sides roll and compare margins:

  1. **Kit**, for knowing the weapon. The better margin gains the difference in advantages. Facing a
     different weapon calls for still more knowledge.
  2. **Social**, for keeping calm. The worse margin suffers the difference in disadvantages.

  A lone action can have one too. Someone climbing ice by night might check Wit for advantage and Animism
  for disadvantage. With nobody to compare against, [[rulings/no-opponent|we count your own margins]]: what the
  first roll succeeds by in advantages, and what the second misses by in disadvantages.

  A character may already have advantages and disadvantages from the **pathos roll**, which is in a chapter that
  this catalog does not have. Add these to those, or cancel them against each other, to reach one count of each.
  Then spend them as [[rules/re-rolls|re-rolls]].
