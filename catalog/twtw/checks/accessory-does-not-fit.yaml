name: A gun has an accessory that `fits` only guns with an attribute that it lacks
for: firearms
each:
  - accessory in accessories
  - needed in accessory.fits
when: not has(attributes, needed)
also: [attributes]
message: "{accessory} fits only a gun with {needed}"
help: add {needed:typed} to `attributes`, or remove {accessory:typed}
fails:
  name: Range Revolver
  class: handgun
  attributes: [cartridge, single-action]
  accessories: [speed-load-cylinder]
  incomplete: true
passes:
  name: Range Revolver
  class: handgun
  attributes: [cartridge, single-action, top-break]
  accessories: [speed-load-cylinder]
  incomplete: true
