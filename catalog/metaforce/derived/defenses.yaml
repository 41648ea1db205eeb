name: Other defenses
summary: What it sets against an attack's ToHit, besides its Deflection.
for: armor
rule: enhancements
each: line in enhancements
value:
  cases:
    - when: line.enhancement == 'evasion'
      text: Evasion +{line.by}
    - when: line.enhancement == 'shield-bonus'
      text: Shield Bonus {line.by} against Homing
      ruling: counter-measures
    - when: line.enhancement == 'fortification'
      text: Fortification {line.by} against Piercing
      ruling: counter-measures
