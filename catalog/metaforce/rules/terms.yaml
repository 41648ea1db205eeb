name: Terms from other pages
also_called: [glossary, Complication, Metaphor, Advantage, Disadvantage, ToHit, Action points]
summary: Attack rolls, Complications, Metaphors and Reflex are on other pages of the Metaforce wiki. Equipment only changes them.
source: Equipment
order: 5
text: |
  The Equipment page uses these words without giving their rules, and so do we. This is all that it shows
  of them; for the rest, see the Metaforce wiki.

  - **Action points** are what a character spends to act, as on the Attack action.
  - **Advantage** and **Disadvantage** make a roll better or worse than a normal one.
  - A **Complication** is a hindrance, such as comes of an oversized weapon or a distant target.
  - **Deflection** is the protection that armor gives against an attack that has met the wearer's Evasion.
  - **Evasion** is the target number that an attack must meet to land.
  - A **Metaphor** is a character's own capability. It has a scope, an ability and sub-abilities, and grows
    with the points invested in it.
  - **Reflex** is the wearer's stat that armor lowers.
  - **ToHit** is an attack's accuracy, which is set against Evasion and Deflection.
