name: Engine Oil
summary: A mineral lubricant for any machine.
category: tools
source: Tools & Utility
incomplete: true
