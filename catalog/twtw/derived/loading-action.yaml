name: What sets its loading cost
summary: An action counts only on a Cartridge weapon.
for: firearms
hidden: true
let:
  actions: list(action for action in column('loading', 'action') if has(attributes, action))
  shots: list(shot for shot in ['cartridge', 'percussion', 'muzzle-loader'] if has(attributes, shot))
value:
  cases:
    - when: has(attributes, 'cartridge') and actions
      value: first(actions)
    - when: shots
      value: first(shots)
    - when: known(load_ap)
      text: own
    - refuse: "{name} has no shot attribute (Cartridge, Percussion or Muzzle Loader), so give `action` yourself"
