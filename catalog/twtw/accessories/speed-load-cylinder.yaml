name: Speed Load Cylinder
summary: A spare cylinder, loaded ahead and swapped in whole.
fits: [top-break]
rounds: 6
swap_ap: 2
refill_ap: 1
source: Weapon Accessories
incomplete: true
