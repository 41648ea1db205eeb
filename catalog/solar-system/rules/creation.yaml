name: Making equipment
also_called: [crafting, forging]
summary: >-
  Anyone with the right Ability can declare what they make. The Secret of Creation lets you design it, for
  [[= table('creation-cost').vigor_per_quality]] Vigor a point of quality and
  [[= table('creation-cost').reason_per_imbuement]] Reason an imbuement.
source: Equipment, on creating equipment; Secret of Creation
order: 70
text: |
  With a suitable Ability you can make an item by [[rules/ownership|declaring]] it. That will not usually get
  you an imbued item, unless the imbuement is an obvious fit.

  With the [[secrets/creation|Secret of Creation]] you choose all the ratings of a mundane item, imbue it with
  mundane Secrets if you wish, and decide which Pools it drains. For that you pay
  [[= table('creation-cost').vigor_per_quality]] Vigor for each point of quality, and
  [[= table('creation-cost').reason_per_imbuement]] Reason for each imbuement.

  ![[tables/creation-cost]]

  When an ordinary crafter attempts a marvel, the Story Guide decides whether it can be done without magic.
