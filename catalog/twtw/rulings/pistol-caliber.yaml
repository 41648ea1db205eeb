name: A pistol caliber changes both damages
rule: calibers
order: 1
source: Rifles
source_says: The rifle takes the pistol's damage and penetration values. Reduced damage is not named.
we_do: A rifle in a pistol caliber takes the pistol's reduced damage, as well as its damage and penetration.
why: Both are damage values of the same bullet.
