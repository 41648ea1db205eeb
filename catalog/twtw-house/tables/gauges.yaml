amends: twtw/tables/gauges
rows:
  - {gauge: 10, penetration: 3, damage: 18, reduced_damage: 9}
  - {gauge: 16, penetration: 2, damage: 14, reduced_damage: 7}
  - {gauge: 20, penetration: 1, damage: 12, reduced_damage: 6}
