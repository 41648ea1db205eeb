name: Terms from other chapters
also_called: [glossary, abbreviations, AP, TN, DB, damage bonus, target number, upgrade, downgrade]
summary: AP are Action Points, a TN is what a check must reach, DB is a character's damage bonus, and P, A and D say how a hit fares against armor.
order: 5
source: The whole page
text: |
  The Gear page uses these terms, but their rules are in other chapters of the game, which this catalog does
  not have. This is as much as the page shows of each. Where it never spells a short form out, the long form
  is [[rulings/short-forms|our reading]].

  - **AP**, or Action Points, pay for whatever a character does in a round.
  - **TN** is the target number of a check. Higher is harder.
  - **DB** is a character's damage bonus, which comes from Strength. It adds to
    [[hand-attributes/impact|impact]] blows and to [[attributes/muscle|muscle-powered]] weapons.
  - **P, A and D** are the results of a hit on armor, from best to worst: full damage, reduced damage, and
    [[rulings/d-result|as we read it]] none. The Gear page does not say how one is found. See [[rules/hits]].
  - **C** is a calamity, a result worse than a failure. Among a gun's stats, C is its cost to cock.
  - An **upgrade** makes a result a step better, and a **downgrade** a step worse.
  - The **Judge** is the game master.
  - An **Action Card** shows a clock face for directions, a yes-or-no **toggle**, and sometimes a broken
    wrench. The **heroic die** is read along with it. See [[rules/reliability]].
  - **Strength, Coordination, Knowledge** and **Essence** are a character's traits. **Animal Care** and
    **Cowboy** are skills.
  - **Size** is two things: how much damage wounds a target, and how hard a weapon is to draw or hide.

  The page only names the rest: Force, advantage, initiative, close range, Fast Draw, Fan Firing, stun saves,
  damage bumps and the damage die. Wounds and stray shots are in the Conflict chapter, and Fear is in
  chapter 7, Interacting with the West.
