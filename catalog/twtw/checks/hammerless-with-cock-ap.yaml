name: A Hammerless shotgun has a cost to cock, which it would never pay
for: firearms
severity: warning
when: class == 'shotgun' and has(attributes, 'hammerless') and default(cock_ap, 0) > 0
at: cock_ap
also: [attributes]
message: a Hammerless shotgun is never cocked, yet this takes {cock_ap} AP to cock
help: "write `cock_ap: 0`, or remove `hammerless`"
fails:
  name: Field Gun
  class: shotgun
  cock_ap: 1
  attributes: [cartridge, hammerless]
  incomplete: true
passes:
  name: Field Gun
  class: shotgun
  cock_ap: 0
  attributes: [cartridge, hammerless]
  incomplete: true
