name: A weapon is Accurate by less than one upgrade
for: [firearms, muscle-weapons]
severity: warning
each: attribute in attributes if attribute == 'accurate'
when: value_of(attribute) < 1
message: Accurate gives upgrades, so its number is 1 or more, not {value_of(attribute)}
help: raise the number, or remove `accurate`; a weapon that shoots badly has `inaccurate`
fails:
  name: Bent Rifle
  class: rifle
  attributes: [accurate (-2)]
  incomplete: true
passes:
  name: Target Rifle
  class: rifle
  attributes: [accurate (1)]
  incomplete: true
