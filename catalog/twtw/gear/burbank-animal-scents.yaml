name: Burbank Animal Scents
summary: A castor-oil lure for predator or prey, which also hides a hunter's smell.
category: wilderness
source: Wilderness & Survival
incomplete: true
