name: Enhancements come after the template
source: Armour & Outfits, Armour Type
rule: armor
source_says: Enhancements or special materials can pass the cap, and an enhancement can ease the Reflex penalty.
we_do: |
  Work out the penalty from the armor's own Deflection. Deflection from an enhancement costs no Reflex, and
  a special material is written as one. An eased penalty stops at 0.
why: The trade of Reflex for Deflection is given for the templates alone, and easing a penalty is not a bonus.
