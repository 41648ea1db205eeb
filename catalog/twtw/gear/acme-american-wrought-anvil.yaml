name: Acme American-Wrought Anvil
summary: A cast-iron body with a steel face and horn.
category: tools
source: Tools & Utility
incomplete: true
