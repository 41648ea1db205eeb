name: Passive effect
summary: A function that the standard thing lacks, and that is always at work.
source: Enhancements; Armour Enhancements, Special Enhancements
applies_to: [weapons, armor, items]
grades: [special]
measured_by: [rank]
described: true
