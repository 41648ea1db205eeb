name: Six rounds in a single action
rule: loading
order: 1
question: reload
inputs: {action: single-action, rounds: 6}
expect: {ap: 8}
text: It takes 2 AP to start and 1 for each round, which makes 8.
