name: How many AP does it take to reload?
rule: loading
inputs:
  action:
    choices: column('loading', 'action') + ['cartridge']
    labels:
      top-break: Top Break
      fixed-cylinder: Fixed Cylinder
      single-action: Single Action
      lever-action: Lever Action
      breech-load: Breech Load
      cartridge: Plain Cartridge
      muzzle-loader: Muzzle Loader
    from: {firearms: loading_action}
  rounds: {type: integer, minimum: 1, from: {firearms: ammo}}
  load_ap:
    title: Gun's own AP a round
    type: integer
    minimum: 1
    optional: true
    from:
      firearms:
        cases:
          - when: known(load_ap)
            value: load_ap
          - when: has(attributes, 'percussion') and default(class, null) != 'handgun'
            refuse: Percussion has a loading cost only for a handgun, so give `load_ap` yourself
          - when: has(attributes, 'muzzle-loader') and known(row('muzzle-loading', class=class).ap)
            value: row('muzzle-loading', class=class).ap
          - when: has(attributes, 'muzzle-loader')
            refuse: >
              the cost of muzzle loading a {default(class, 'gun of no class')} is unknown,
              so give `load_ap` yourself
let:
  by_action: not known(load_ap) and action != 'cartridge'
  costs: row('loading', action=action)
  each: default(load_ap, table('loading').cartridge_ap)
  ap:
    cases:
      - when: by_action
        value: costs.start_ap + costs.first_ap + costs.later_ap * (rounds - 1)
      - value: each * rounds
  whose:
    cases:
      - when: action == 'muzzle-loader'
        text: Muzzle loading costs
      - text: The gun's own cost is
  for_rounds:
    cases:
      - when: costs.first_ap == costs.later_ap
        text: "{costs.first_ap} AP a round"
      - text: "{costs.first_ap} AP for the first round, then {costs.later_ap} each"
steps:
  - when: known(load_ap)
    say: "{whose} {each} AP a round: {each} × {rounds} = {ap} AP."
  - when: not known(load_ap) and not by_action
    say: "A cartridge takes {each} AP: {each} × {rounds} = {ap} AP."
  - when: by_action and costs.start_ap > 0
    say: "{action:title} takes {costs.start_ap} AP to start, and {for_rounds}."
  - when: by_action and costs.start_ap == 0
    say: "{action:title} takes {for_rounds}."
  - when: by_action
    say: Loading {rounds} comes to {ap} AP.
  - ruling: loading-costs
  - when: action == 'percussion'
    say: That is one chamber an attempt, if every Coordination check at TN {row('percussion', chambers=1).tn} succeeds.
answers:
  ap: {title: To reload, value: ap, unit: AP}
notes:
  - for: firearms
    when: action != 'own' and not has(attributes, action)
    say: The {name} does not list {action:title} among its attributes.
  - for: firearms
    when: has(attributes, action) and action != loading_action
    say: The {name} is not loaded as a plain {action:title}.
  - for: firearms
    when: rounds > ammo
    say: The {name} holds only {plural(ammo, 'round')}.
