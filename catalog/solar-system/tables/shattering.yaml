name: Shattering in extended conflict
summary: The source gives no rate, so this number is our ruling.
source: Our ruling on the Secret of Shattering
damage_per_pool: 1
