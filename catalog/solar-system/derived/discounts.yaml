name: Discounts
summary: The items that cost less than their Pools add up to, and those whose Expert check can lower the cost.
for: kits
rule: imbuements
each: item in contents
let:
  abilities: list(value_of(secret) for secret in item.secrets if secret == 'expert')
  fixed: ([item.discount] if known(item.discount) else [])
  rolled: list('Less the result of its Expert check (' + ability + ')' for ability in abilities)
when: fixed or rolled
columns:
  item: {value: item.name}
  discount:
    value: join(fixed + rolled, '. ')
