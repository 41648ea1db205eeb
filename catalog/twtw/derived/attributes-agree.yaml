name: Whether its attributes keep to each other's `requires` and `excludes`
summary: Where they do not, that is reported already, and other checks of them keep quiet.
for: [firearms, muscle-weapons]
hidden: true
let:
  required: list(name for attribute in attributes for name in attribute.requires)
  excluded: list(name for attribute in attributes for name in attribute.excludes)
value: all(has(attributes, name) for name in required) and not any(has(attributes, name) for name in excluded)
