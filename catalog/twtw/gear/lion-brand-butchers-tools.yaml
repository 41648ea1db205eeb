name: Lion Brand Butcher's Tools (For Trade and Household Use)
summary: Knives, hooks and all else for dressing game or livestock, also sold singly.
category: tools
source: Tools & Utility
incomplete: true
