name: Less Reflex penalty
summary: Eases the armor's penalty to Reflex.
source: Armour Enhancements
applies_to: [armor]
grades: [base]
measured_by: [by]
halves: true
