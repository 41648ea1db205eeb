name: Ice Spikes
summary: Iron points that strap to the boots.
action: body
effects:
  - {amplifies: climbing, by: 2, when: on ice}
grunt_check: {advantage: wit, disadvantage: animism}
source: House equipment
