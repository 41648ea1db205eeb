name: Both barrels of a shotgun
rule: muzzle-loading
order: 1
question: muzzle-load
inputs: {weapon: shotgun, barrels: 2}
expect: {ap: 20, tn: 6}
text: One by one, two barrels take 20 AP. A check at TN 6 would load both for 10.
