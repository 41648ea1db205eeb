name: Hand weapons
also_called: [melee, close combat, brawling]
summary: >
  A hand weapon adds its AP to the attack's, and has [[= table('hand-to-hand').unarmed_advantage]] more
  advantage against the unarmed.
order: 30
source: Hand Weapons
text: |
  Most hand weapons are tools as well. Their stats are these:

  - **Penetration** (Pen) is set against armor. An [[hand-attributes/impact]] weapon has a second number,
    its **impact value**, which adds to the attacker's Force when the foe wears none.
  - **Damage** (DMG) and **reduced damage** (RD) are what a hit deals: see [[rules/hits]].
  - **Reliability** (Rel) is how readily it breaks: see [[rules/reliability]].
  - **AP** adds to the cost of whichever hand-to-hand attack is made.
  - **Size** (S) doubles as the target number (TN) for a fast draw.
  - **Advantage** (Ad) is its advantage factor, which is [[= table('hand-to-hand').unarmed_advantage]] higher against a
    foe with no weapon.

  Force, advantage, fast draws and the kinds of attack are in [[rules/terms|other chapters]] of the game.

  ![[tables/hand-to-hand]]

  A weapon is [[hand-attributes/deadly]] or [[hand-attributes/impact]]. It may also have
  [[hand-attributes/throw]], [[hand-attributes/pain]], [[hand-attributes/fast]] or
  [[hand-attributes/fistload]].
