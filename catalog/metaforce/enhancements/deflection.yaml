name: Deflection
summary: Adds Deflection, even past the template's cap.
source: Armour Enhancements
applies_to: [armor]
grades: [base]
measured_by: [by]
