name: Damage and wounds
also_called: [injury, hit points, HP, concussion]
summary: Damage buys wounds in multiples of the target's size, and what is left is concussion.
order: 20
source: Impact Versus Deadly Damage
text: |
  Fists, clubs and other blunt things deal **impact** damage. Everything else, blades and bullets included,
  is **deadly**.

  1. Total the damage. For impact, that is the damage of the attack (quick, standard or heavy), plus the
     attacker's DB, plus the weapon's.
  2. If it covers the first wound, deal that wound and take its cost off.
  3. Keep dealing later wounds for as long as the rest covers them.
  4. Whatever remains is **concussion**.

  ![[tables/wounds]]

  So a beating piles up concussion and seldom wounds twice, though it can still kill. What wounds do is in
  the game's Conflict chapter.
