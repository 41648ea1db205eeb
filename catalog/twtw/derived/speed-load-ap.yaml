name: Swap in a speed load cylinder
summary: The cost of a full reload with a spare cylinder, for a gun that takes one.
for: firearms
rule: loading
unit: AP
let:
  cylinder: entry('accessories/speed-load-cylinder')
  is_revolver:
    title: Is a revolver
    value: default(class, 'handgun') == 'handgun' and not has(attributes, 'muzzle-loader')
  fits:
    title: The cylinder fits it
    value: all(has(attributes, needed) for needed in cylinder.fits)
when: is_revolver and fits and ammo <= cylinder.rounds
value: cylinder.swap_ap
