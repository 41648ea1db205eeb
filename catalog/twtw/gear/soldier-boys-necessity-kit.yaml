name: Soldier Boy's Necessity Kit
summary: Walton's travel kit of compass, canteen, flint, and a mirror that folds into a cup.
category: wilderness
source: Wilderness & Survival
incomplete: true
