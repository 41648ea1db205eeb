name: The GM says how much Agility saves
rule: skill-and-darkness
order: 60
source: Specific Body Check
source_says: A target may use Agility to reduce damage. No amount is given.
we_do: |
  When a target dodges with Agility, the GM says how much damage that saves. It comes off along with whatever
  armor reduces.
why: The rules for injury are in another chapter, and any formula would be our invention.
