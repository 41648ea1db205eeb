name: Skill and darkness
also_called: [untrained, unskilled, dim light]
summary: The skilled use their best ability and the unskilled use Knit; in darkness, use the worst or take a disadvantage.
order: 40
source: Specific Body Check
text: |
  With a skill, you check whichever of its abilities suits you best. Without it, you always check Knit, the
  ability to learn.

  In darkness, a skilled character must check the worst of them instead. Anyone else takes a
  [[rules/re-rolls|disadvantage]]. For an archer, that comes to this:

  ![[tables/archery]]

  Someone who is hit may then try to dodge, using **Agility to reduce the damage**.
