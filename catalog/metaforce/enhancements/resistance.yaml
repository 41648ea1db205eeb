name: Resistance
summary: Divides the damage of the types that it names by [[= table('resistance').divisor]], secondary effects included.
source: Armour Enhancements, Special Enhancements
applies_to: [armor]
grades: [special]
damage_types: required
text: It comes after Damage Reduction; see [[rules/protection]].
