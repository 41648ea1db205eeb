name: Complete Camping Outfit
summary: A bedroll, a mess kit and a tarpaulin of oiled canvas.
category: wilderness
source: Wilderness & Survival
incomplete: true
