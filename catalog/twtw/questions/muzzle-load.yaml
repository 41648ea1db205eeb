name: What does it take to load a muzzle loader?
rule: muzzle-loading
inputs:
  weapon:
    choices: column('muzzle-loading', 'class')
    from:
      firearms:
        cases:
          - when: has(attributes, 'muzzle-loader')
            value: class
          - refuse: "{name} is not a Muzzle Loader"
  barrels: {enum: [1, 2], default: 1, from: {firearms: ammo}}
  check:
    title: Check to load both at once
    enum: [success, failure, calamity]
    optional: true
  load_ap: {title: Gun's own AP a barrel, type: integer, minimum: 1, optional: true, from: {firearms: load_ap}}
let:
  each: default(load_ap, row('muzzle-loading', class=weapon).ap)
  tn: table('muzzle-loading').both_barrels_tn if barrels > 1 else null
  outcome: default(check, null)
  actions:
    cases:
      - when: not outcome
        value: barrels
      - when: outcome == 'failure'
        value: 2
      - value: 1
steps:
  - when: outcome and barrels == 1
    refuse: one barrel is loaded without a check; leave out `check`, or give `barrels=2`
  - when: not known(each)
    refuse: the cost of muzzle loading a {weapon} is unknown, so give `load_ap` yourself
  - say: One loading action for this {weapon} is {each} AP.
  - when: known(load_ap)
    ruling: loading-costs
  - when: outcome == 'success'
    say: The Coordination check at TN {tn} succeeds, so one action loads both barrels.
  - when: outcome == 'failure'
    say: The check at TN {tn} fails, so both are loaded next round.
    ruling: second-loading-action
  - when: outcome == 'calamity'
    say: On a calamity neither barrel is loaded, and some of the makings are lost.
  - when: not outcome and barrels > 1
    say: One by one, {barrels} barrels take {each * barrels} AP.
    ruling: second-loading-action
answers:
  ap: {title: Spent, value: each * actions, unit: AP}
  loaded: {title: Barrels loaded, value: 0 if outcome == 'calamity' else barrels}
  tn: {title: TN for both at once, value: tn}
  shots_lost: {value: table('muzzle-loading').calamity_shots if outcome == 'calamity' else 0}
notes:
  - for: firearms
    when: not has(attributes, 'muzzle-loader')
    say: The {name} is not a Muzzle Loader.
  - for: firearms
    when: weapon != class
    say: The {name} is a {class}, not a {weapon}.
  - for: firearms
    when: barrels > ammo
    say: The {name} has only {plural(ammo, 'barrel')}.
  - for: firearms
    when: known(check) and barrels == 1
    say: One barrel is loaded without a check.
