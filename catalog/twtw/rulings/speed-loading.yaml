name: Speed loading has no rule
rule: loading
order: 2
source: Ranged Weapon Attributes; Weapon Accessories
source_says: Several attributes allow or forbid speed loading, which is never defined.
we_do: |
  We record which guns may be speed loaded, and give no cost for it. Only the
  [[accessories/speed-load-cylinder]] has numbers, and it fits only top-break revolvers.
why: Any cost would be our invention.
