name: Its quality, unless it is broken
for: equipment
hidden: true
steps:
  - when: quality == 0
    refuse: "{name} is broken, at quality 0; give the `quality` that it is repaired to"
value: quality
