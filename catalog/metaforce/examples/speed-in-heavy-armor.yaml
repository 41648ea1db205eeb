name: Speed in heavy armor
source: Armour & Outfits, Outfit/Armour Template
rule: armor
order: 20
text: Heavy armor is slower still, but buys more Deflection with the same Reflex.
question: armor
inputs: {template: heavy, deflection: 3}
expect: {speed: 20, reflex: -1}
