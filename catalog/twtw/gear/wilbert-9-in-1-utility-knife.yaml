name: Wilbert 9-In-1 Utility Knife
summary: A pocket knife whose tools include an awl, a file and a can opener.
category: wilderness
source: Wilderness & Survival
incomplete: true
