name: Mining Pickaxe
summary: An iron head on a walnut handle.
category: tools
source: Tools & Utility
incomplete: true
