name: A gun has attributes that load it in two different ways
text: |
  A muzzle loader does not open, and a long gun opens in one way only. See [[rulings/attribute-combinations]].
for: firearms
severity: warning
let:
  # An attribute of another class of gun has a warning of its own.
  suited: list(each for each in attributes if not each.classes or default(class in each.classes, true))
  of_long_guns: list(each for each in suited if each in ['lever-action', 'breech-load', 'trapdoor'])
  of_revolvers: list(each for each in suited if each in ['top-break', 'fixed-cylinder'])
  openings: of_long_guns + of_revolvers
when: attributes_agree
also: [attributes]
cases:
  - when: has(attributes, 'muzzle-loader') and openings
    at: openings[0]
    message: a Muzzle Loader is loaded down the barrel, so it cannot have {openings[0]}
    help: remove {openings:typed}, or write `cartridge` in place of `muzzle-loader`
  - when: len(of_long_guns) > 1
    at: of_long_guns[1]
    message: "{of_long_guns:and} each have their own cost to load, so a gun has only one of them"
    help: keep {of_long_guns:typed}
fails:
  name: Plains Rifle
  class: rifle
  attributes: [muzzle-loader, lever-action]
  incomplete: true
passes:
  name: Plains Rifle
  class: rifle
  attributes: [cartridge, lever-action]
  incomplete: true
