name: The cost of a round, where the table of actions does not give it
for: firearms
hidden: true
let:
  by_muzzle: row('muzzle-loading', class=class).ap
steps:
  - when: not known(load_ap) and has(attributes, 'percussion') and default(class, null) != 'handgun'
    refuse: "{name} has no `load_ap`, so give `load_ap` yourself"
  - when: not known(load_ap) and has(attributes, 'muzzle-loader') and not known(by_muzzle)
    refuse: the cost of muzzle loading a {default(class, 'gun of no class')} is unknown, so give `load_ap` yourself
value: default(load_ap, by_muzzle if has(attributes, 'muzzle-loader') else null)
