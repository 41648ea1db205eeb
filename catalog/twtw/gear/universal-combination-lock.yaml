name: Universal Combination Lock
summary: A lock that opens without a key.
category: tools
source: Tools & Utility
incomplete: true
