name: Enhancements come after the template
source: Armour & Outfits, Armour Type
rule: armor
order: 30
source_says: Enhancements or special materials can pass the cap, and an enhancement can ease the Reflex penalty.
we_do: |
  Work out the Reflex penalty from the armor's own Deflection. Deflection from an enhancement costs no
  Reflex, and a special material is written as one. A penalty may be eased by half points, and stops at 0.
why: The trade of Reflex for Deflection is given for the templates alone, and easing a penalty is not a bonus.
