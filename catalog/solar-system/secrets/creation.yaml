name: Creation
summary: >-
  Design mundane equipment with one Ability, for [[= table('creation-cost').vigor_per_quality]] Vigor a point of
  quality and [[= table('creation-cost').reason_per_imbuement]] Reason an imbuement.
source: Equipment, Secret of Creation
form: secret
takes: text
subject: an Ability
effect: |
  When you make mundane equipment with this Ability, you choose every rating. You may also imbue it with mundane
  Secrets, and say which Pools it will drain. You pay [[= table('creation-cost').vigor_per_quality]] Vigor for each
  point of its quality ([[rulings/creation-cost|our reading]]), and
  [[= table('creation-cost').reason_per_imbuement]] Reason for each imbuement.
