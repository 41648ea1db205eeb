name: Skill and darkness
also_called: [untrained, unskilled, dim light]
summary: The skilled use their best ability and the unskilled use Knit; darkness costs the best ability, or a disadvantage.
order: 40
source: Specific Body Check
text: |
  With a skill, you check whichever of its abilities suits you best. Without it, you always check Knit, the
  ability to learn.

  Darkness turns a skilled character's best ability into the worst. Anyone else takes a disadvantage. For an
  archer, that comes to this:

  ![[tables/archery]]

  Someone who is hit may then dodge, using **Agility to reduce the damage**.
