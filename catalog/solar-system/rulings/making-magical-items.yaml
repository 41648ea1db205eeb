name: A magical item costs the same to make
source: Equipment, on creating equipment; Secret of Creation
rule: creation
order: 100
source_says: The Secret of Creation covers mundane equipment. What else is possible is left to the Story Guide.
we_do: |
  If the Story Guide lets you make a magical item at all, the Secret of Creation charges what it would for a
  mundane one.
why: The chapter has no other cost to go by.
