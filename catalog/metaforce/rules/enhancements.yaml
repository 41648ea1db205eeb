name: Enhancements
also_called: [enchantments, magic items, upgrades]
summary: A base enhancement adds a fixed number. A special one adds a new function, rolled as a meta-die of its rank.
source: Enhancements
order: 80
text: |
  An enhancement makes a weapon, an outfit or even an item differ from the standard one. Enhancements
  grow with investment, much as a character's [[rules/terms|Metaphors]] do.

  - A **base** enhancement is like a Metaphor's ability. It improves a stat by a fixed number.
  - A **special** enhancement is like a sub-ability. It often adds a function that was not there before,
    and its strength is a **meta-die**: the die for its rank, which is the points invested in it.

  ![[tables/meta-dice]]

  ## Weapons

  - Base: [[enhancements/damage]] raises the fixed part of the damage. [[enhancements/homing]] adds
    [[rules/terms|ToHit]] against Evasion only. [[enhancements/piercing]] adds ToHit against Deflection only,
    and only if the attack met the target's Evasion without it.
  - Special: an [[enhancements/added-damage-type|added damage type]], or any of the base bonuses as a
    meta-die.

  ## Armor

  - Base: more [[enhancements/deflection]] or [[enhancements/evasion]],
    [[enhancements/less-reflex-penalty|less Reflex penalty]], and [[enhancements/damage-reduction]].
    A [[enhancements/shield-bonus]] counters Homing, and [[enhancements/fortification]] counters Piercing.
  - Special: Damage Reduction against particular types, [[enhancements/resistance]] (damage divided by
    [[= table('resistance').divisor]]),
    [[enhancements/temporary-health|temporary health]], an [[enhancements/enhanced-ability|enhanced ability]],
    and other effects, whether [[enhancements/passive-effect|passive]] or
    [[enhancements/activated-effect|activated]].
