name: Hank's shovel
rule: reliability
order: 1
question: malfunction
inputs: {reliability: 1, wrench: 4, use: improvised, condition: average}
expect: {reliability: 3}
source: Equipment Reliability
text: |
  Hank swings a shovel at a cowboy. It is neither new nor old, so its reliability goes up by 2, to 3. The
  wrench here is the 4 on the source's sample card.
