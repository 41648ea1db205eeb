name: Rating tiers
source: Equipment, on ratings
rows:
  - {value: +1, most: 3, scope: "A type of activity, about as broad as an Ability"}
  - {value: +2, most: 2, scope: "Particular circumstances, about as narrow as a Specialty"}
  - {value: +3, most: 1, scope: "Circumstances so narrow that they seldom arise unless you arrange them"}
