name: Piercing
summary: A ToHit bonus that counts only against Deflection, once the attack has met the target's Evasion.
source: Weapon Enhancements
applies_to: [weapons]
grades: [base, special]
measured_by: [by, rank]
