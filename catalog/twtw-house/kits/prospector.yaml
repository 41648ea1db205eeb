name: Prospector
summary: A mule's load for a season in the hills.
contents:
  - springfield-musket
  - mule
  - mining-pickaxe
  - dupont-company-dynamite (6)
  - fulton-brand-a-tent
  - complete-camping-outfit
  - low-quality-horse-feed
source: House stats
