name: How far has shot spread at a given range increment?
rule: scatter
inputs:
  increment: {title: Range increment, type: integer, minimum: 1}
  penetration:
    title: Weapon's penetration
    type: integer
    minimum: 0
    optional: true
    from:
      firearms, muscle-weapons:
        cases:
          - when: has(attributes, 'scatter')
            value: penetration
          - refuse: "{name} does not have Scatter"
  result:
    title: A stray's result, as rolled
    choices: column('hits', 'result')
    optional: true
let:
  spread: table('scatter')
  strays: increment * spread.strays
  falls: increment // spread.every
  downgrades: falls * spread.downgrades
  lost: falls * spread.penetration
  counts_as: row('hits', result=result).stray if known(result) else null
steps:
  - say: At increment {increment}, the stray shots go up by {strays}.
    ruling: scatter-increments
  - when: falls
    say: "Shot falls off every {spread.every} increments: downgrades +{downgrades}, penetration −{lost}."
    otherwise: That is too near for a downgrade or any loss of penetration.
  - when: counts_as
    say: For whoever a stray hits, {result} counts as {counts_as}.
answers:
  strays: {title: Stray shots added, value: strays}
  downgrades: {value: downgrades}
  penetration_lost: {value: lost}
  penetration:
    title: Penetration left
    value: max(0, penetration - lost) if known(penetration) else null
  result: {title: The stray counts as, value: counts_as}
notes:
  - for: [firearms, muscle-weapons]
    when: not has(attributes, 'scatter')
    say: The {name} does not have Scatter.
