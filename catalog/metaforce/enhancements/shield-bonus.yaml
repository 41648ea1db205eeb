name: Shield Bonus
summary: Counters the Homing of an attacker's weapon.
source: Armour Enhancements
applies_to: [armor]
grades: [base]
measured_by: [by]
