name: 6-Lever Padlock
summary: A brass lock with two keys.
category: tools
source: Tools & Utility
incomplete: true
