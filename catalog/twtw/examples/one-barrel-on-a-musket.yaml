name: A musket has one barrel
rule: muzzle-loading
order: 2
question: muzzle-load
inputs: {entry: springfield-musket, barrels: 2}
expect: {notes: [The Springfield Musket has only 1 barrel.]}
text: The Springfield Musket holds one shot, so it has no second barrel to load.
