name: Damage is a fixed number
rule: hits
source: Handguns, Legend; Other Attributes
source_says: |
  DMG and RD are called values. Results of P, A and D are used, but this chapter never says how to get one.
we_do: Both stats are whole numbers, not dice. You supply the result.
why: The examples use plain numbers, and the armor rules are in a chapter that we lack.
