name: Knight
source: House armory
summary: As much Deflection as plain armor gives, at the cost of Reflex and speed.
size: medium
worn: [full-plate]
wielded: [sword, round-shield]
carried: [dagger, street-clothes, healing-potion (2)]
