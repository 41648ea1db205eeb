name: Protection
key: protection
summary: What the outfit that is worn and fits takes off each type of damage.
for: kits
rule: protection
catch_all: [other types, all types]
each:
  - outfit in counted
  - guard in outfit.protection
columns:
  against: {value: guard.against}
  reduction: {title: Damage Reduction, value: guard.reduction}
  resistant: {title: Resistance, value: guard.resistant}
