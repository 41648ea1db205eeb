name: Other defenses
key: defenses
summary: The Evasion, Shield Bonus and Fortification of the outfit that is worn and fits.
for: kits
rule: kits
each:
  - outfit in counted
  - defense in outfit.defenses
steps:
  - when: any(line.enhancement in ['shield-bonus', 'fortification'] for line in outfit.enhancements)
    ruling: counter-measures
value: defense
