name: Pure Manilla Rope
summary: Hard-wearing jute rope, ¾ inch thick.
category: wilderness
source: Wilderness & Survival
incomplete: true
