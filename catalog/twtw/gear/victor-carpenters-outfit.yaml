name: Victor Carpenter's Outfit (All Tools)
summary: Drills, bits, saws and hammers in a walnut case, also sold singly.
category: tools
source: Tools & Utility
incomplete: true
