name: Handedness by size
source: Weapons, Handedness by Size
weapon_size: medium
rows:
  - {wielder: gargantuan, one_handed: ineffective, two_handed: ineffective}
  - {wielder: huge, one_handed: ineffective, two_handed: light}
  - {wielder: large, one_handed: light, two_handed: one-handed}
  - {wielder: medium, one_handed: one-handed, two_handed: two-handed}
  - {wielder: small, one_handed: two-handed, two_handed: heavy}
  - {wielder: tiny, one_handed: heavy, two_handed: ineffective}
  - {wielder: diminutive, one_handed: ineffective, two_handed: ineffective}
