name: The GM says how much Agility saves
rule: skill-and-darkness
source: Specific Body Check
source_says: A target may use Agility to reduce damage. No amount is given.
we_do: The GM sets the amount, and it comes off with whatever armor reduces.
why: The rules for injury are in another chapter, and any formula would be our invention.
