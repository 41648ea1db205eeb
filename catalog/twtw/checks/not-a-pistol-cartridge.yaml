name: A rifle is offered in the caliber of something that is not a cartridge handgun
for: firearms
each: pistol in pistol_calibers
cases:
  - when: pistol.class != 'handgun'
    message: "{pistol} is a {pistol.class}, not a handgun"
  - when: has(pistol.attributes, 'percussion') or has(pistol.attributes, 'muzzle-loader')
    message: "{pistol} is loaded with powder and ball, not cartridges"
help: name a handgun that fires cartridges
fails:
  name: Saddle Carbine
  class: rifle
  pistol_calibers: [44-army]
  incomplete: true
passes:
  name: Saddle Carbine
  class: rifle
  pistol_calibers: [smith-wesson-schofield]
  incomplete: true
