name: Temporary health
summary: Gives the wearer a meta-die of temporary health.
source: Armour Enhancements, Special Enhancements
applies_to: [armor]
grades: [special]
measured_by: [rank]
