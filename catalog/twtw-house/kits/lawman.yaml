name: Lawman
summary: A top-break with two spare cylinders, and a shotgun for the jailhouse door.
contents:
  - smith-wesson-schofield
  - speed-load-cylinder (2)
  - coach-gun
  - bowie-knife
  - 6-lever-padlock
source: House stats
