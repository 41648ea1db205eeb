name: Margins, miracles and disasters
rule: checks
order: 30
source: Overall Body Check
source_says: |
  The level of success is ability less roll, though it is also called a negative difference. A 1 and a 20
  are special on the d20, and nothing is said of the d6.
we_do: |
  A check's margin is ability − roll, and a margin of 0 succeeds. Only the d20 has a miraculous 1, which always
  succeeds, and a disastrous 20, which always fails.
why: The runner with Body 12 succeeds on a 12, and the d6 examples read a 1 and a 6 as plain margins.
