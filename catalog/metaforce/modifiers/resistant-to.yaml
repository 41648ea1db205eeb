name: Resistant to
summary: Gives Resistance to the type of damage that you name, such as fire.
source: Armour Enhancements, Special Enhancements
text: It gives the special enhancement [[enhancements/resistance]]. The type is one of the [[tables/damage-types]].
for: armor
takes: text
let:
  named: list(guard.type for guard in guards if same(guard.type, value) and not guard.resistant)
when: named
sets:
  enhancements: ask('enhanced', lines=enhancements, enhancement='resistance', types=named).lines
