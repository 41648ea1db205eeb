name: Exactly enough impact wounds
rule: damage
order: 3
source: Impact Versus Deadly Damage
source_says: |
  Impact below twice the size is concussion, and impact above it wounds. A total of exactly twice the size
  is not covered.
we_do: |
  Impact damage of exactly [[= row('wounds', kind='impact').first]] × the target's size deals a wound, as does
  any damage that exactly covers one.
why: In the example, 18 against size 6 deals two wounds, and the second is covered exactly.
