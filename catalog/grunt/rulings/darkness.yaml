name: Who pays what for darkness
rule: skill-and-darkness
order: 50
source: Specific Body Check
source_says: Darkness costs either a disadvantage or, with a skill, the least favorable ability.
we_do: |
  In darkness a skilled archer uses the worst of Agility, Knit and Kit. An unskilled one uses Knit, with a
  disadvantage.
why: |
  The unskilled have only one ability to use, so the disadvantage is the only cost that can fall on them.
