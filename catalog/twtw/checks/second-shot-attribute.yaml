name: A firearm has two shot attributes, one of them a pack's own
text: A gun fires one sort of shot. The game's three exclude each other already; this holds for new ones too.
for: firearms
let:
  shots: list(attribute for attribute in attributes if default(attribute.group, null) == 'shot')
when: len(shots) > 1 and attributes_agree
at: shots[1]
message: a firearm has one shot attribute, but this has {shots:and}
help: keep one
beside:
  attributes/rimfire: {name: Rimfire, group: shot}
fails: {name: Parlor Gun, class: rifle, attributes: [cartridge, rimfire], incomplete: true}
passes: {name: Parlor Gun, class: rifle, attributes: [rimfire], incomplete: true}
