name: Damage Reduction
summary: Takes a fixed amount off damage of the types that it names, or of all types if it names none.
source: Armour Enhancements
applies_to: [armor]
grades: [base, special]
measured_by: [by]
damage_types: optional
