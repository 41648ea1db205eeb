name: Complete Fishing Tackle Outfit
summary: Burbank's rod and reel, with tackle and a bob.
category: wilderness
source: Wilderness & Survival
incomplete: true
