name: Wilbert Hunting Knife
summary: A 7-inch skinning blade with an elk-horn grip and a monogrammed sheath.
category: wilderness
source: Wilderness & Survival
incomplete: true
