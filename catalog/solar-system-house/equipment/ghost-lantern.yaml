name: Ghost Lantern
source: House equipment
summary: It sheds no light that the living can use.
quality: 3
magical: true
imbuements:
  - {secret: null-rate, pool: reason}
  - {secret: spirit-sight, pool: instinct}
  - {secret: "retrain (Tracking, Reason)", pool: reason}
