name: Resistant to
summary: Gives Resistance to the type of damage that you choose.
source: Armour Enhancements, Special Enhancements
text: It gives the special enhancement [[enhancements/resistance]]. The type is one of the [[tables/damage-types]].
for: armor
takes: {title: Type of damage, choices: "column('damage-types', 'type')"}
repeatable: true
when: not any(guard.resistant for guard in guards if guard.type == value)
refuse: it has Resistance to {value} already, and that counts only once
sets:
  enhancements: enhancements + [record(enhancement='resistance', types=[value])]
