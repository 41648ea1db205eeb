name: Lion Brand Butcher's Tools
summary: Knives, hooks and all else for dressing game or livestock, also sold singly.
category: tools
source: Tools & Utility
incomplete: true
