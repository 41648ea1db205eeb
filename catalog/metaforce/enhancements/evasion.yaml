name: Evasion
summary: Improves the wearer's Evasion.
source: Armour Enhancements
applies_to: [armor]
grades: [base]
measured_by: [by]
