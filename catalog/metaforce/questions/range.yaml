name: What does distance do to this shot?
rule: range
inputs:
  increment: {title: Range increment (ft), type: integer, minimum: 5, multipleOf: 5, from: {weapons: range}}
  distance: {title: Distance (ft), type: integer, minimum: 5, multipleOf: 5, examples: [30]}
  roll:
    title: Roll before range
    enum: [advantage, normal, disadvantage]
    examples: [normal]
let:
  bands: table('range-increments').rows
  # The last band is everything further.
  last: bands[-1]
  band: list(row for row in bands if row == last or distance <= row.increments * increment)[0]
  furthest: max(row.increments for row in bands if row != last) * increment
  called: join(split(band.band, '-'), ' ')
  becomes: band[roll]
steps:
  - when: band != last
    say: With a {increment} ft increment, {distance} ft is {called} range (up to {band.increments * increment} ft).
    otherwise: With a {increment} ft increment, {distance} ft is {called} (past {furthest} ft).
  - when: band == last and distance < last.increments * increment
    ruling: bands-are-upper-bounds
  - say: There, {roll:title} {'stays' if becomes == roll else 'becomes'} {becomes:title}.
  - when: roll == 'disadvantage'
    ruling: starting-at-disadvantage
  - when: becomes == 'roll-1'
    ruling: roll-1
notes:
  - for: weapons
    when: not known(range)
    say: "{name} has no range increment, so it reaches only in melee."
answers:
  roll: {value: becomes, labels: {roll-1: Roll 1}}
  band: {value: band.band, labels: {too-far: Too far}}
  squares: {title: Distance in squares, value: distance / table('range-increments').square}
