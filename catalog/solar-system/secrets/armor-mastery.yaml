name: Armor Mastery
summary: Spend a plus overflow die to take an armor's rating off a Harm.
source: Equipment, Secret of Armor Mastery
form: secret
effect: |
  Spend an overflow die that shows a plus, and pick a rating that applies to the item as armor. A Harm that
  you are about to take is that much lower.
