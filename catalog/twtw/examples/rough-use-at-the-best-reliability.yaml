name: The shovel breaks
rule: reliability
order: 2
question: malfunction
inputs: {reliability: 1, wrench: 2, use: improvised, condition: average}
expect: {reliability: 3, fails: true}
text: |
  Had the wrench shown 2, Hank's shovel would have failed. Its total is 3, so the heroic die is not asked. This
  card is our choice.
