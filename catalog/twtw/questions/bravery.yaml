name: Must a mount test its Bravery, and at what TN?
rule: bravery
inputs:
  threat:
    enum: [gunshot, fear]
  bravery:
    title: Mount's Bravery
    type: integer
    minimum: 0
    # A mount has none unless it says otherwise, but an incomplete one may simply not say.
    from:
      mounts: bravery if incomplete else default(bravery, 0)
  fear: {title: Creature's Fear, type: integer, minimum: 1, optional: true}
  hit: {title: The mount is hit, type: boolean, default: false}
  rider_down: {title: Its rider is down, type: boolean, default: false}
let:
  tests: table('bravery')
  shot: threat == 'gunshot'
  steady: bravery >= tests.steady_from
  must_test: not shot or not steady or hit or rider_down
  tn:
    cases:
      - when: shot
        value: tests.gunshot_tn
      - value: tests.fear_tn + fear * tests.tn_per_fear
steps:
  - when: not shot and not known(fear)
    refuse: a test against Fear needs `fear`, the creature's level
  - when: not shot
    say: No Bravery spares a mount from testing against Fear.
  - when: not shot
    say: The TN is {tests.fear_tn} + {fear} × {tests.tn_per_fear} = {tn}.
  - when: shot and not steady
    say: Bravery {bravery} is below {tests.steady_from}, so any shot at mount or rider tests it.
  - when: shot and steady and hit
    say: Bravery {bravery} would ignore the shot, but the mount is hit.
  - when: shot and steady and rider_down and not hit
    say: Bravery {bravery} would ignore the shot, but its rider is down.
  - when: not must_test
    say: Bravery {bravery} ignores a shot that leaves it unhurt and its rider up.
  - when: shot and must_test
    say: The TN under fire is {tn}.
  - when: steady
    ruling: steady-mounts
answers:
  must_test: {value: must_test}
  tn: {title: TN, value: tn if must_test else null}
