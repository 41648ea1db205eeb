name: A Cartridge gun has a cost to load loose powder, which it would never pay
for: firearms
severity: warning
when: has(attributes, 'cartridge') and known(loose_powder_ap)
at: loose_powder_ap
also: [attributes]
message: a Cartridge gun takes no loose powder
help: remove `loose_powder_ap`; if its cartridges are paper ones, write `percussion` in place of `cartridge`
fails:
  name: Range Revolver
  class: handgun
  attributes: [cartridge, single-action]
  loose_powder_ap: 8
  incomplete: true
passes:
  name: Range Revolver
  class: handgun
  attributes: [percussion, single-action]
  loose_powder_ap: 8
  incomplete: true
