name: Walking Staff
source: House equipment
quality: 1
ratings:
  - {value: +1, scope: traveling on foot}
