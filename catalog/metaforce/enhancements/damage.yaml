name: Damage
summary: Raises the fixed part of a weapon's damage, or as a special enhancement adds a meta-die to it.
source: Weapon Enhancements
applies_to: [weapons]
grades: [base, special]
measured_by: [by, rank]
