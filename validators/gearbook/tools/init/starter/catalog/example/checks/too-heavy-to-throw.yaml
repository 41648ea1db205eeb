# A check. Its file's name is the rule in the error, and `gearbook check` tries both examples.
name: A thing is too heavy to be thrown
for: gear
when: has(traits, 'thrown') and weight > 20
at: weight
message: nobody can throw {weight} lb
help: take off {weight - 20} lb, or remove `thrown`
fails: {name: Anvil, weight: 100, traits: [thrown (5)]}
passes: {name: Brick, weight: 5, traits: [thrown (5)]}
