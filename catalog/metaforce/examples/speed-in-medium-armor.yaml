name: Speed in medium armor
source: Armour & Outfits, Outfit/Armour Template
rule: armor
order: 10
text: The source's table prints the resulting speed beside the multiplier.
question: armor
inputs: {template: medium, deflection: 2}
expect: {speed: 25, reflex: -1}
