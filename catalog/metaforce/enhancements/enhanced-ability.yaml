name: Enhanced ability
summary: Improves one of the wearer's abilities by a meta-die.
source: Armour Enhancements, Special Enhancements
applies_to: [armor]
grades: [special]
measured_by: [rank]
described: true
