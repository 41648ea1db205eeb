name: A kit has an accessory that fits none of its guns
for: kits
severity: warning
let:
  guns: list(item for item in contents if kind_of(item) == 'firearms')
each: accessory in contents if kind_of(accessory) == 'accessories' and accessory.fits
when: not any(all(has(gun.attributes, needed) for needed in accessory.fits) for gun in guns)
message: "{accessory} fits only a gun with {accessory.fits:and}, and this kit has none"
help: take such a gun along, or leave the accessory behind
fails: {name: Odd Lot, contents: [colt-single-action-army, speed-load-cylinder]}
passes: {name: Matched Set, contents: [colt-single-action-army, smith-wesson-schofield, speed-load-cylinder]}
