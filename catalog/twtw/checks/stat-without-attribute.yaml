name: A hand weapon has an impact value without Impact, or stats in flight without Throw
for: hand-weapons
each: stat in ['impact_value', 'thrown_as']
also: [attributes]
cases:
  - when: stat == 'impact_value' and known(impact_value) and not has(attributes, 'impact')
    at: impact_value
    message: only a weapon with the Impact attribute has `impact_value`
    help: add `impact` to `attributes`, or remove `impact_value`
  - when: stat == 'thrown_as' and known(thrown_as) and not has(attributes, 'throw')
    at: thrown_as
    message: only a weapon with the Throw attribute has `thrown_as`
    help: add `throw` to `attributes`, or remove `thrown_as`
fails:
  name: Sap
  impact_value: 1
  attributes: [fast]
  incomplete: true
passes:
  name: Sap
  impact_value: 1
  attributes: [fast, impact]
  incomplete: true
