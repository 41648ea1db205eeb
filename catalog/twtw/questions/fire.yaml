name: How many AP does it take to cock and fire a normal shot?
rule: shooting
inputs:
  action:
    choices: column('firing', 'action')
    labels:
      single-action: Single Action
      double-action: Double Action
      lever-action: Lever Action
      breech-load: Breech Load
      muzzle-loader: Muzzle Loader
      fan-fire: Fan Fire
    from: {firearms: firing_action, muscle-weapons: firing_action}
  cocked: {title: Already cocked, type: boolean, default: false}
  hammerless:
    type: boolean
    default: false
    from:
      firearms: has(attributes, 'hammerless')
      muscle-weapons: has(attributes, 'hammerless')
  normal_ap:
    title: Weapon's own normal AP
    type: integer
    minimum: 0
    optional: true
    from: {firearms: normal_ap, muscle-weapons: normal_ap}
  cock_ap: {title: Weapon's own cock AP, type: integer, minimum: 0, optional: true, from: {firearms: cock_ap}}
let:
  usual: row('firing', action=action)
  ready: cocked or hammerless
  must_cock: not ready and default(usual.must_cock, true)
  heavy_trigger: not ready and not must_cock and action == 'double-action'
  downgrades: table('firing').heavy_trigger if heavy_trigger else 0
  cocking: ask('cost-to-act', act='cock', action=action, own=cock_ap, usual=usual.cock_ap).ap if must_cock else 0
  # Fanning is an action with its own speed, whatever the gun's normal shot costs.
  own_ap: null if action == 'fan-fire' else normal_ap
  firing: ask('cost-to-act', act='fire', action=action, own=own_ap, usual=usual.fire_ap).ap
steps:
  - when: cocked
    say: It is already cocked.
  - when: hammerless and not cocked
    say: A Hammerless gun needs no cocking.
  - when: heavy_trigger
    say: A Double Action fires uncocked, but beyond close range its downgrades go up by {downgrades}.
answers:
  ap:
    title: In all
    value: default(cocking + firing, null)
    unit: AP
  cock_ap: {title: To cock, value: cocking, unit: AP}
  fire_ap: {title: To fire, value: firing, unit: AP}
  downgrades: {title: Downgrades beyond close range, value: downgrades}
notes:
  - for: [firearms, muscle-weapons]
    when: not known(firing_action) and not known(entry.normal_ap)
    say: The {name} lists no action, and no cost of its own to fire.
  - for: [firearms, muscle-weapons]
    when: known(action) and not has(attributes, action)
    say: The {name} does not list {action:title} among its attributes.
  - for: [firearms, muscle-weapons]
    when: hammerless != has(attributes, 'hammerless')
    say: The {name} is {'not ' if hammerless else ''}Hammerless.
  - for: [firearms, muscle-weapons]
    when: (kind_of(entry) == 'muscle-weapons' or has(attributes, 'hammerless')) and cocked
    say: The {name} is never cocked.
  - for: muscle-weapons
    when: known(cock_ap)
    say: The {name} has no cost to cock.
