name: Armor templates
summary: The base speed and its rounding come from our ruling, as does reading clothing's maximum of "None" as no Deflection.
source: Armour & Outfits, Outfit/Armour Template
base_speed: 30
speed_rounding: 5
rows:
  - {template: clothing, maximum: 0, speed: 1.0, weight: 0.1}
  - {template: light, maximum: 4, step: +1, reflex: -0.5, speed: 1.0, weight: 0.5}
  - {template: medium, maximum: 8, step: +2, reflex: -1, speed: 0.8, weight: 1.0}
  - {template: heavy, maximum: 12, step: +3, reflex: -1, speed: 0.6, weight: 2.0}
