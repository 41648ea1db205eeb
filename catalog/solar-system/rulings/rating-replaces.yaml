name: A rating replaces the result
source: Equipment, on ratings
rule: ratings
order: 20
source_says: Ratings are written with a plus sign, yet they stand in for the result, if the player so chooses.
we_do: |
  A rating is never added to a roll: it takes the result's place. Our answers use it only when it beats the
  roll, and quality drops only when it replaces a 0.
why: The author insists on replacement, and nobody gains by swapping a roll for the same or less.
