name: Only the better grades have prices
rule: tool-quality
source: Tool Quality
source_says: |
  Good tools cost 2 to 4 times the listed price, and excellent ones 10 times. Nothing else is given a
  number.
we_do: |
  The listed price is a standard tool's. Poor and improvised tools have no price of their own, so the Judge sets
  one. No grade changes a check or a reliability by a set number.
why: Most tools are standard, and the source leaves what a grade does to the Judge.
