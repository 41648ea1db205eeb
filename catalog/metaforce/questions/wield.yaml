name: How does a wielder of this size hold this weapon?
rule: handedness
inputs:
  size:
    title: Weapon's size
    choices: column('sizes', 'size')
    from: {weapons: size}
  wielder:
    title: Wielder's size
    choices: column('sizes', 'size')
    examples: [medium]
  handedness:
    title: Handedness
    choices: column('grips', 'handedness')
    from: {weapons: handedness}
  hands: {title: Hands used, enum: [1, 2], optional: true}
  matching_size: {title: Needs a matching size, type: boolean, default: false, from: {weapons: matching_size}}
let:
  mismatched: matching_size and size != wielder
  held:
    cases:
      - when: mismatched
        text: ineffective
      - value: ask('held-as', size=size, wielder=wielder, handedness=handedness).handedness
  effective: held != 'ineffective'
  grip: row('grips', handedness=held)
  used: {title: "Hands used, or else as many as it needs", value: "default(hands, grip.hands)"}
  outcome:
    cases:
      - when: not effective
        text: unusable
      - when: used == 1
        value: grip.one_hand
      - value: grip.two_hands
  told:
    cases:
      - when: outcome == 'fine'
        text: is no trouble
      - when: outcome == 'unusable'
        text: cannot be used
      - text: brings a Complication
steps:
  - when: mismatched
    say: It works only for a {size} wielder, and this one is {wielder}.
    ruling: matching-size
  - when: effective
    say: In {'one hand' if used == 1 else 'two hands'}, a {held} weapon {told}.
  - when: effective and outcome != 'fine'
    ruling: complications
answers:
  handedness: {value: held, format: title}
  usable: {value: outcome != 'unusable'}
  complication: {value: outcome == 'complication'}
  hands: {value: used if effective else null}
