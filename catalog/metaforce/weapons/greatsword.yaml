name: Greatsword
summary: A human's greatsword, which is a light weapon to a giant.
source: Weapons, Handedness
size: medium
handedness: two-handed
incomplete: true
