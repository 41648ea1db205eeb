name: Exactly enough impact wounds
rule: damage
source: Impact Versus Deadly Damage
source_says: |
  Impact below twice the size is concussion, and impact above it wounds. A total of exactly twice the size
  is not covered.
we_do: Damage that exactly covers a wound deals it.
why: In the example, 18 against size 6 deals two wounds, and the second is covered exactly.
