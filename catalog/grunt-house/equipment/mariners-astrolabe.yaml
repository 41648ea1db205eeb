name: Mariner's Astrolabe
summary: A brass ring for taking the height of a star.
action: mind
complex: true
effects:
  - {amplifies: navigation, by: 2, when: under a clear sky}
source: House equipment
