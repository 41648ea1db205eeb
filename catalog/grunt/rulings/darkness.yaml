name: Who pays what for darkness
rule: skill-and-darkness
source: Specific Body Check
source_says: Darkness costs either a disadvantage or, with a skill, the least favorable ability.
we_do: |
  In darkness the skilled use their worst of Agility, Knit and Kit. The unskilled use Knit, with a
  disadvantage.
why: |
  The unskilled have only one ability to use, so the disadvantage is the only cost that can fall on them.
