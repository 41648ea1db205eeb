name: A Spencer holds only seven
rule: loading
order: 2
question: reload
inputs: {entry: spencer-rifle, action: lever-action, rounds: 16}
expect: {ap: 17, notes: [The Spencer Rifle holds only 7 rounds.]}
text: A Lever Action loads 16 rounds for 17 AP, but no more than 7 go into a Spencer.
