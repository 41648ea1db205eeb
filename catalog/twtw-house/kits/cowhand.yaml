name: Cowhand
summary: A horse, a saddle and what it takes to sleep beside a herd.
contents:
  - colt-single-action-army
  - cow-pony
  - red-bluff-cowboy-saddle
  - navajo-saddle-blanket
  - pure-manilla-rope
  - complete-camping-outfit
  - soldier-boys-necessity-kit
source: House stats
