name: Sizes
source: Weapons, Handedness by Size
rows:
  - {size: diminutive}
  - {size: tiny}
  - {size: small}
  - {size: medium}
  - {size: large, number: 2}
  - {size: huge, number: 4}
  - {size: gargantuan, number: 8}
