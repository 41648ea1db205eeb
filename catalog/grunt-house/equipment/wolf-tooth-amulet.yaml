name: Wolf-Tooth Amulet
summary: A hunter's charm against the night.
action: spirit
effects:
  - {reduces: fear, by: 1}
source: House equipment
