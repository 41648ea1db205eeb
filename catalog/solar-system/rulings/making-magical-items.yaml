name: Making a magical item
source: Equipment, on creating equipment; Secret of Creation
rule: creation
source_says: The Secret of Creation covers mundane equipment. What else is possible is left to the Story Guide.
we_do: Show the same cost for a magical item, for use when the Story Guide allows it to be made at all.
why: The chapter has no other cost to go by.
