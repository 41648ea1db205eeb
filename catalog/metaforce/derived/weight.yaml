name: Weight
summary: Its template's typical weight, for which the source gives no unit.
for: armor
rule: armor
value: row('armor-templates', template=template).weight
