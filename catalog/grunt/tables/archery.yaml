name: Archery
summary: The ability that an archer checks, by skill and light.
source: Specific Body Check
rows:
  - {archer: skilled, light: daylight, uses: best, disadvantage: false}
  - {archer: skilled, light: darkness, uses: worst, disadvantage: false}
  - {archer: unskilled, light: daylight, uses: knit, disadvantage: false}
  - {archer: unskilled, light: darkness, uses: knit, disadvantage: true}
text: The rows for darkness are [[rulings/darkness|our reading]].
