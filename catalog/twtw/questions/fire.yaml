name: How many AP does it take to cock and fire, and how good is the shot?
rule: shooting
inputs:
  shot:
    enum: [snap, normal, aimed]
    default: normal
  action:
    choices: column('firing', 'action')
    labels:
      single-action: Single Action
      double-action: Double Action
      lever-action: Lever Action
      breech-load: Breech Load
      muzzle-loader: Muzzle Loader
      fan-fire: Fan Fire
    # The first action in the table that the weapon has, if it has any.
    from:
      firearms, muscle-weapons: >
        default(first(each for each in column('firing', 'action') if has(attributes, each)), null)
  cocked: {title: Already cocked, type: boolean, default: false}
  hammerless:
    type: boolean
    default: false
    from:
      firearms, muscle-weapons: has(attributes, 'hammerless')
  normal_ap:
    title: Weapon's own normal AP
    type: integer
    minimum: 0
    optional: true
    from:
      firearms, muscle-weapons: normal_ap
  cock_ap:
    title: Weapon's own cock AP
    type: integer
    minimum: 0
    optional: true
    from:
      firearms: cock_ap
  snap_ap:
    title: Snap AP
    asked_when: shot == 'snap'
    type: integer
    minimum: 0
    optional: true
    from:
      firearms, muscle-weapons: snap_ap if shot == 'snap' else null
  snap_penalty:
    asked_when: shot == 'snap'
    type: integer
    minimum: 0
    optional: true
    from:
      firearms, muscle-weapons: snap_penalty if shot == 'snap' else null
  aim_ap:
    title: Aim AP
    asked_when: shot == 'aimed'
    type: integer
    minimum: 0
    optional: true
    from:
      firearms, muscle-weapons: aim_ap if shot == 'aimed' else null
  accurate:
    title: Upgrades for Accurate
    asked_when: shot == 'aimed'
    type: integer
    minimum: 0
    default: 0
    from:
      firearms, muscle-weapons: sum(value_of(each) for each in attributes if each == 'accurate')
  inaccurate:
    type: boolean
    default: false
    from:
      firearms, muscle-weapons: has(attributes, 'inaccurate')
  shot_downgrades:
    title: Weapon's own downgrades
    description: Those on its normal and aimed shots, as the Derringer has.
    type: integer
    minimum: 0
    default: 0
    from:
      firearms: default(shot_downgrades, 0)
let:
  usual: row('firing', action=action)
  fanned: action == 'fan-fire'
  ready: cocked or hammerless
  must_cock: not ready and default(usual.must_cock, true)
  heavy_trigger: not ready and not must_cock and action == 'double-action'
  cocking:
    cases:
      - when: not must_cock
        value: 0
      - when: known(cock_ap)
        value: cock_ap
        say: The weapon's own cost to cock is {cock_ap} AP.
      - when: known(usual.cock_ap)
        value: usual.cock_ap
        say: "{action:title} takes {usual.cock_ap} AP to cock."
      - value: null
        say: "The cost to cock it is unknown: neither the weapon nor its action gives one."
  aiming:
    cases:
      - when: shot != 'aimed'
        value: 0
      - when: known(aim_ap)
        value: aim_ap
        say: The Aim action takes {aim_ap} AP.
      - value: null
        say: The cost to aim it is unknown.
  # Fanning is an action with its own speed, whatever the gun's normal shot costs.
  own_ap: null if fanned else normal_ap
  firing:
    cases:
      - when: shot == 'snap' and known(snap_ap)
        value: snap_ap
        say: A snap shot takes {snap_ap} AP.
      - when: shot == 'snap'
        value: null
        say: The cost of its snap shot is unknown.
      - when: known(own_ap)
        value: own_ap
        say: The weapon's own cost to fire is {own_ap} AP.
      - when: known(usual.fire_ap)
        value: usual.fire_ap
        say: "{action:title} takes {usual.fire_ap} AP to fire."
      - value: null
        say: "The cost to fire it is unknown: neither the weapon nor its action gives one."
  for_inaccurate: table('firing').inaccurate if inaccurate and shot == 'normal' else 0
  at_any_range:
    cases:
      - when: fanned
        value: 0
      - when: shot == 'snap' and known(snap_penalty)
        value: snap_penalty
        say: Its snap penalty is {plural(snap_penalty, 'downgrade')}.
      - when: shot == 'snap'
        value: null
        say: Its snap penalty is unknown.
      - when: shot_downgrades and for_inaccurate
        value: max(shot_downgrades, for_inaccurate)
        say: >
          The weapon's own downgrades do not stack with Inaccurate, so the shot takes
          {plural(max(shot_downgrades, for_inaccurate), 'downgrade')}.
        ruling: derringer
      - when: shot_downgrades
        value: shot_downgrades
        say: The weapon's normal and aimed shots take {plural(shot_downgrades, 'downgrade')}.
      - when: for_inaccurate
        value: for_inaccurate
        say: It is Inaccurate, so a normal shot takes {plural(for_inaccurate, 'downgrade')}.
      - value: 0
  for_trigger: table('firing').heavy_trigger if heavy_trigger else 0
  downgrades: default(at_any_range + for_trigger, null)
  upgrades:
    cases:
      - when: shot == 'aimed' and accurate
        value: accurate
        say: It is Accurate, so after the Aim action the shot gains {plural(accurate, 'upgrade')}.
      - value: 0
steps:
  - when: fanned and shot != 'normal'
    refuse: a fanned shot follows the Fan Firing rules, which are in another chapter; leave out `shot`
  - when: cocked
    say: It is already cocked.
  - when: hammerless and not cocked
    say: A Hammerless gun needs no cocking.
  - when: heavy_trigger
    say: A Double Action fires uncocked, but beyond close range its downgrades go up by {for_trigger}.
  - when: must_cock and known(cock_ap) and known(usual.cock_ap) and cock_ap != usual.cock_ap
    ruling: firing-costs
  - when: shot != 'snap' and known(own_ap) and known(usual.fire_ap) and own_ap != usual.fire_ap
    ruling: firing-costs
  - when: shot != 'normal'
    ruling: aimed-shots
answers:
  ap:
    title: In all
    value: default(cocking + aiming + firing, null)
    unit: AP
  cock_ap: {title: To cock, value: cocking, unit: AP}
  aim_ap: {title: To aim, value: aiming if shot == 'aimed' else null, unit: AP}
  fire_ap: {title: To fire, value: firing, unit: AP}
  close_downgrades: {title: Downgrades at close range, value: at_any_range}
  downgrades: {title: Downgrades beyond close range, value: downgrades}
  upgrades: {title: Upgrades for Accurate, value: upgrades if shot == 'aimed' else null}
notes:
  - for: [firearms, muscle-weapons]
    when: not any(has(attributes, each) for each in column('firing', 'action')) and not known(entry.normal_ap)
    say: The {name} lists no action, and no cost of its own to fire.
  - for: [firearms, muscle-weapons]
    when: known(action) and not has(attributes, action)
    say: The {name} does not list {action:title} among its attributes.
  - for: [firearms, muscle-weapons]
    when: hammerless and not has(attributes, 'hammerless')
    say: The {name} is not Hammerless.
  - for: [firearms, muscle-weapons]
    when: not hammerless and has(attributes, 'hammerless')
    say: The {name} is Hammerless.
  - for: [firearms, muscle-weapons]
    when: cocked and (kind_of(entry) == 'muscle-weapons' or has(attributes, 'hammerless'))
    say: The {name} is never cocked.
  - for: muscle-weapons
    when: known(cock_ap)
    say: The {name} has no cost to cock.
  - for: [firearms, muscle-weapons]
    when: accurate and not has(attributes, 'accurate')
    say: The {name} is not Accurate.
  - for: [firearms, muscle-weapons]
    when: inaccurate and not has(attributes, 'inaccurate')
    say: The {name} is not Inaccurate.
  - for: [firearms, muscle-weapons]
    when: shot_downgrades and not known(entry.shot_downgrades)
    say: The {name} has no downgrades of its own.
