name: One shot from a Peacemaker
rule: shooting
order: 1
question: fire
inputs: {entry: colt-single-action-army}
expect: {ap: 2, cock_ap: 1, fire_ap: 1}
text: The Colt is a Single Action, so it takes 1 AP to cock and 1 to fire.
