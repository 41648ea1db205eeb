name: Added damage type
summary: Each hit also deals a meta-die of another type of damage, from a [[= row('meta-dice', rank=1).die]] at rank 1.
source: Weapon Enhancements, Special Enhancements
applies_to: [weapons]
grades: [special]
measured_by: [rank]
damage_types: required
