name: Bravery tests
summary: When a mount tests its Bravery, and against what.
source: Mounts, Bravery
gunshot_tn: 4
steady_from: 2
fear_tn: 3
tn_per_fear: 2
