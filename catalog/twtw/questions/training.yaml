name: How long does it take to teach a mount a level, and what is the TN?
rule: mounts
inputs:
  level:
    title: New level
    type: integer
    minimum: 1
    # A mount is untrained unless it says otherwise, but an incomplete one may simply not say.
    from:
      mounts: training + 1 if known(training) or incomplete else 1
  knowledge: {title: Trainer's Knowledge, type: integer, minimum: 0, examples: [3]}
let:
  rates: table('training')
  shortened: rates.weeks - knowledge
  each: max(shortened, rates.least_weeks)
  increments: level * rates.increments
  tn: rates.tn + level * rates.tn_per_level
steps:
  - when: each > shortened
    say: An increment in weeks is {rates.weeks} − Knowledge {knowledge} = {shortened}, which is raised to {each}.
    otherwise: An increment in weeks is {rates.weeks} − Knowledge {knowledge} = {shortened}.
  - say: The weeks of practice for level {level} are {increments} × {each} = {increments * each}.
    ruling: training-time
  - say: Then check Animal Care or Cowboy at TN {rates.tn} + {level} × {rates.tn_per_level} = {tn}.
answers:
  weeks: {value: increments * each}
  tn: {title: TN, value: tn}
  increments: {title: Practice increments, value: increments}
notes:
  - for: mounts
    when: level <= training and level <= bravery
    say: The {name} already has level {level} in both Training and Bravery.
