name: Introduction cost
source: Equipment, on imbued items, and its Secrets
per_imbuement: 1
null_rate_divisor: 2
signature_discount: 2
expert_quality_lost: 1
