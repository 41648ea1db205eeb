name: A second action on Stamina 1
rule: exertion
order: 110
question: daily-action
inputs: {stamina: 1, action: 2}
expect: {must_check: true}
source: Grunt Checks, the closing stipulations
text: With Stamina 1, the day's first Body action is free, and the second needs a Strength check.
