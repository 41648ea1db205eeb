name: The sword saves a failed check
source: Equipment, on ratings; A Simple Sword
rule: ratings
order: 10
text: |
  The [[equipment/simple-sword|simple sword]] is rated +1 for fighting people. The roll is our
  addition: say its owner gets a Failure against a bandit. The sword turns that into a Marginal success, and
  drops from Great to Good.
question: use-rating
inputs: {result: 0, rating: 1, quality: 3}
expect: {result: 1, quality: 2}
