name: A rating replaces the result
source: Equipment, on ratings
rule: ratings
source_says: Ratings are written with a plus sign, yet they stand in for the result, if the player so chooses.
we_do: Never add a rating. Assume that the player takes it only when it beats the roll, and that quality drops only when it replaces a 0.
why: The author insists on replacement, and nobody gains by swapping a roll for the same or less.
