name: Fulton Standard Bolt-Cutters
summary: Steel jaws on cast-iron handles, for when the key is lost.
category: tools
source: Tools & Utility
incomplete: true
