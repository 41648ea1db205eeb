name: A weapon has an attribute whose rule is written for another class of weapon
text: Top Break speaks only of revolvers, for instance, and Hammerless only of shotguns.
for: [firearms, muscle-weapons]
severity: warning
let:
  is_gun: kind_of(entry) == 'firearms'
  own: class if is_gun else 'muscle-powered'
  wrong: list(attribute for attribute in attributes if attribute.classes and own not in attribute.classes)
when: wrong and attributes_agree
# A wrong `class` is one mistake, however many attributes it upsets.
at: wrong[0]
also: [class]
message: "{wrong[0]} is for weapons of class {wrong[0].classes:typed}, not {own:typed}"
help: remove {wrong[0]:typed}{', or change `class`' if is_gun else ''}
fails:
  name: Saddle Gun
  class: rifle
  attributes: [cartridge, top-break]
  incomplete: true
passes:
  name: Saddle Gun
  class: rifle
  attributes: [cartridge, breech-load]
  incomplete: true
