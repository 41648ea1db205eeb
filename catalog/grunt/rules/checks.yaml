name: Checks
also_called: [roll, test, margin]
summary: >-
  Roll your ability or less, on a [[= row('dice', check='overall').die]] for Body, Mind or Spirit and a
  [[= row('dice', check='specific').die]] for one of their parts. The ability minus the roll is your margin.
order: 20
source: Overall Body Check
text: |
  A broad or involved action, such as a climb or a throw, is an **overall check** of Body, Mind or Spirit. A
  single, simple matter is a **specific check** of one of their parts, such as Agility or
  [[rules/terms|Knit]].

  ![[tables/dice]]

  Roll the die, and succeed on the ability or less. The ability minus the roll is the **margin**, which says
  how well or how badly it went. In an overall check, a [[= row('dice', check='overall').miraculous]] is
  **miraculous**, and brings something extra. A [[= row('dice', check='overall').disastrous]] is **disastrous**: it
  may be a [[rules/blunders|blunder]], or a danger such as being spotted, or both.

  ![[tables/abilities]]

  Hit points are temporary Body points, but losing them never weakens a check, and never brings an advantage
  or a disadvantage. A character on the last one acts as well as ever.
