name: Extra damage type
summary: Each hit also deals a [[= row('meta-dice', rank=1).die]] of the type that you name, such as fire.
source: Weapon Enhancements, Special Enhancements
text: It gives the special enhancement [[enhancements/added-damage-type]]. The type is one of the [[tables/damage-types]].
for: weapons
takes: text
let:
  named: list(type for type in column('damage-types', 'type') if same(type, value))
when: not shield and named
sets:
  enhancements: ask('enhanced', lines=enhancements, enhancement='added-damage-type', rank=1, types=named).lines
