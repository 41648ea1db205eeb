name: Discounts
summary: The items that cost less than their Pools add up to, and those whose Expert check can lower the cost.
for: kits
rule: imbuements
each: item in contents
let:
  abilities:
    title: Abilities of its Expert checks
    value: list(value_of(secret) for secret in item.secrets if secret == 'expert')
  expert_discount:
    cases:
      - when: len(abilities) > 1
        text: Less the results of its Expert checks ({abilities:and})
      - text: Less the result of its Expert check ({abilities:and})
when: known(item.discount) or abilities
columns:
  item: {value: item.name}
  discount:
    value:
      cases:
        - when: known(item.discount) and abilities
          text: "{item.discount}. {expert_discount}"
        - when: abilities
          value: expert_discount
        - value: item.discount
