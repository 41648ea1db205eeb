name: Checks
also_called: [roll, test, margin]
summary: Roll your ability or less; the ability minus the roll is your margin.
order: 20
source: Overall Body Check
text: |
  A broad or involved action, such as a climb or a throw, is an **overall check** of Body, Mind or Spirit. A
  single, simple matter is a **specific check** of one of their parts.

  ![[tables/dice]]

  Roll the die, and succeed on the ability or less. The ability minus the roll is the **margin**, which says
  how well or how badly it went. A miraculous roll brings something extra, and a disastrous one is a
  [[rules/blunders|blunder]].

  ![[tables/abilities]]

  Hit points are temporary Body points, but losing them never weakens a check, and never brings an advantage
  or a disadvantage. A character on the last one acts as well as ever.
