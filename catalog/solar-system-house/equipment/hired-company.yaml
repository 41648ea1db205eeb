name: Hired Company
source: House equipment
summary: Forty pikes and their cook. A crowd can be equipment too.
quality: 3
ratings:
  - {value: +2, scope: holding a line against cavalry}
  - {value: +1, scope: fighting battles}
  - {value: +1, scope: intimidating}
