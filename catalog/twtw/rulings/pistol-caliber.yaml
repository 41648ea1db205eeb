name: A pistol caliber changes both damages
rule: calibers
source: Rifles
source_says: The rifle takes the pistol's damage and penetration values. Reduced damage is not named.
we_do: It takes the pistol's reduced damage too.
why: Both are damage values of the same bullet.
