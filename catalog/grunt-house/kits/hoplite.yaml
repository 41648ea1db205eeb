name: Hoplite
summary: For the line of battle, and the offering before it.
contents: [ash-spear, hoplite-shield, bronze-greaves, sacrificial-knife]
source: House equipment
