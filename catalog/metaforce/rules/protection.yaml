name: Reducing damage
also_called: [DR, soak]
summary: Take off Damage Reduction first, and then Resistance divides what is left by [[= table('resistance').divisor]], rounding down.
source: Armour Enhancements
order: 70
text: |
  Two enhancements of armor soften a hit that has landed. Work through them for each
  [[rules/damage|type of damage]] in the hit. The order and the rounding are
  [[rulings/reduction-before-resistance|our ruling]].

  1. Take off the [[enhancements/damage-reduction|Damage Reduction]] that covers this type.
  2. If you have [[enhancements/resistance|Resistance]] to this type, divide what is left by
     [[= table('resistance').divisor]], rounding down. Resistance covers the type's secondary effects too.

  Then add up what is left of each type. In a [[rules/kits|kit]], only the outfit that counts protects its wearer.

  ![[tables/resistance]]
