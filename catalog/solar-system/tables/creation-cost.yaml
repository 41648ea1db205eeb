name: Creation cost
source: Equipment, Secret of Creation
vigor_per_quality: 1
reason_per_imbuement: 2
