name: Whether its attributes keep to each other's `requires` and `excludes`
summary: Where they do not, that is reported already, and other checks of them keep quiet.
for: [firearms, muscle-weapons]
hidden: true
let:
  required: list(other for attribute in attributes for other in attribute.requires)
  excluded: list(other for attribute in attributes for other in attribute.excludes)
  has_all_required: all(has(attributes, other) for other in required)
  has_any_excluded: any(has(attributes, other) for other in excluded)
value: has_all_required and not has_any_excluded
