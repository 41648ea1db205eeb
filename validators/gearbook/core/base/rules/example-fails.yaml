name: The rules, with the tables as they now are, do not give the answer that a worked example expects
text: |
  A check has examples too: its `fails` must give its problem, and its `passes` must not. A game's own
  examples run without its packs, so a house rule never breaks them.
fails: |
  # example/examples/far-throw.yaml
  name: A far throw
  rule: carrying
  question: throw
  inputs: {reach: 20, distance: 30}
  expect: {penalty: 0}
passes: |
  # example/examples/far-throw.yaml
  name: A far throw
  rule: carrying
  question: throw
  inputs: {reach: 20, distance: 30}
  expect: {penalty: 2}
