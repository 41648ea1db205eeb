name: ToHit bonuses
summary: What its Homing and Piercing add to an attack. Piercing counts only once the attack has met the target's Evasion.
for: weapons
rule: enhancements
each: line in enhancements if line.enhancement in ['homing', 'piercing']
let:
  bonus: line.by if known(line.by) else row('meta-dice', rank=line.rank).die
value:
  cases:
    - when: line.enhancement == 'homing'
      text: Homing +{bonus} against Evasion
    - text: Piercing +{bonus} against Deflection
