name: What an overflow die is
source: Equipment, the Secrets of Mastery and of Overflow Control
rule: masteries
order: 70
source_says: The Masteries spend overflow dice, which this chapter does not define.
we_do: |
  Overflow dice are those that you rolled for a check but did not count, so you need bonus or penalty dice to
  have any.
why: Those are the only dice that a check leaves over.
