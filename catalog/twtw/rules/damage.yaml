name: Damage and wounds
also_called: [injury, hit points, HP, concussion]
summary: >
  The first impact wound takes [[= row('wounds', kind='impact').first]] × the target's size, and the first
  deadly one [[= row('wounds', kind='deadly').first]] ×. Damage that is left over is concussion.
order: 20
source: Impact Versus Deadly Damage
text: |
  Fists, clubs and other blunt things deal **impact** damage. Nearly all else, blades and bullets included,
  is **deadly**.

  1. Total the damage. For impact, that is the attack's own damage (quick, standard or heavy), plus the
     attacker's [[rules/terms|damage bonus (DB)]], plus the weapon's. A [[attributes/muscle]] weapon adds the
     DB to its own, and any other ranged weapon adds nothing.
     The attacks and the DB are in other chapters of the game, so you supply them.
  2. The first wound takes [[= row('wounds', kind='impact').first]] × the target's size in impact damage, or
     [[= row('wounds', kind='deadly').first]] × in deadly. If the total covers that, deal the wound and take
     its cost off.
  3. Each later wound takes [[= row('wounds', kind='impact').later]] × size in impact damage, or
     [[= row('wounds', kind='deadly').later]] × in deadly. Deal as many as the rest covers.
  4. Whatever remains is **concussion**.

  ![[tables/wounds]]

  So a beating piles up concussion and seldom wounds twice, though it can still kill. What wounds do is in
  the game's Conflict chapter.
