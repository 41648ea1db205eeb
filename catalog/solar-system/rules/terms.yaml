name: Terms from the core game
also_called: [glossary, Ability, Advance, Effect, Harm, Pool, Secret, Story Guide, extended conflict]
summary: Abilities, Pools, Secrets, Advances, Effects and Harm are the core game's. This chapter only uses them.
source: Solar System, the core game
order: 90
text: |
  The equipment chapter takes these for granted. Their rules are in *Solar System*, and are not in this catalog.

  - An **Ability** is a skill, such as Barter or Cavalry, that you roll in a [[rules/checks|check]].
  - An **Advance** is what experience earns, and what you spend to improve a character.
  - An **Effect** is the result of a check, kept so that it can matter later.
  - An **extended conflict** is played out action by action, where a normal one is settled by a single check.
  - **Harm** is injury, to the body or otherwise.
  - A **Pool** is a reserve of points to spend: Vigor, Instinct or Reason. Each Ability belongs to one.
  - A **Secret** is a special talent that a character has learnt.
  - The **Story Guide** is the game master.
