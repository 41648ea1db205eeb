name: A person is size 6
rule: damage
order: 4
source: Impact Versus Deadly Damage
source_says: Sizes of targets are not listed. Both examples work out for a victim of size 6.
we_do: |
  A weapon's page counts its wounds against a person of size [[= table('wounds').person_size]]. The calculator
  takes any size.
why: It is the only size of person that the chapter shows.
