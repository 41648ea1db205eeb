name: Activated effect
summary: A function that the standard thing lacks, and that is switched on when it is wanted.
source: Enhancements; Armour Enhancements, Special Enhancements
applies_to: [weapons, armor, items]
grades: [special]
measured_by: [rank]
described: true
