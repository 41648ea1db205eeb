name: Mending the sword
source: Equipment, on destroying and repairing equipment; A Simple Sword
rule: damage
order: 60
text: |
  The damage and the roll are our addition. Say the [[equipment/simple-sword|simple sword]] has saved two failed
  checks, and is down to quality 1 and one of its three ratings. A smith's Good result brings it up to quality 2,
  which has room for one of the two that it lost.
question: repair
inputs: {quality: 1, result: 2, ratings: 3}
expect: {quality: 2, ratings_regained: 1}
