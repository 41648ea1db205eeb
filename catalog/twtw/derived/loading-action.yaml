name: What sets its loading cost
summary: An action counts only on a Cartridge weapon.
for: firearms
hidden: true
let:
  actions: list(action for action in column('loading', 'action') if has(attributes, action))
  shots: list(shot for shot in ['cartridge', 'percussion', 'muzzle-loader'] if has(attributes, shot))
steps:
  - when: not shots and not known(load_ap)
    refuse: >
      {name} has no shot attribute (Cartridge, Percussion or Muzzle Loader) in `attributes`,
      so give `action` yourself
value: actions[0] if actions and has(attributes, 'cartridge') else default(shots[0], 'own')
