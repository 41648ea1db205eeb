name: Physician's Satchel
source: House equipment
quality: 2
ratings:
  - {value: +2, scope: stitching fresh wounds}
  - {value: +1, scope: treating the sick and hurt}
