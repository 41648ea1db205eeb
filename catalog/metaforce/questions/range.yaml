name: What does distance do to this shot?
rule: range
inputs:
  increment:
    title: Range increment
    type: integer
    unit: ft
    minimum: 5
    multipleOf: 5
    from:
      weapons:
        cases:
          - when: to_hit
            value: range
            say: At any range it has {to_hit:and}. A Shield Bonus cancels Homing, and Fortification cancels Piercing.
            ruling: counter-measures
          - value: range
  distance: {title: Distance, type: number, unit: ft, minimum: 0, examples: [30]}
  roll:
    title: Roll before range
    enum: [advantage, normal, disadvantage]
    examples: [normal]
let:
  bands: table('range-increments').rows
  last: {title: "The last band, which is everything further", value: "bands[-1]"}
  band:
    title: The nearest band that reaches the target
    value: first(row for row in bands if distance <= row.increments * increment or row == last)
  furthest: max(row.increments for row in bands if row != last) * increment
  called: {title: "The band's name, without its hyphen", value: "join(split(band.band, '-'), ' ')"}
  becomes: {title: What the roll becomes in that band, value: "band[roll]"}
steps:
  - when: band != last
    say: With a {increment} ft increment, {distance} ft is {called} range (up to {band.increments * increment} ft).
    otherwise: With a {increment} ft increment, {distance} ft is {called} (past {furthest} ft).
  - when: band == last and distance < last.increments * increment
    ruling: bands-are-upper-bounds
  - when: becomes == roll
    say: There, {roll:title} stays {becomes:title}.
    otherwise: There, {roll:title} becomes {becomes:title}.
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
