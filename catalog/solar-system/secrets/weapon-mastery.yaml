name: Weapon Mastery
summary: Spend a plus overflow die to give your opponent a weapon's rating in penalty dice.
source: Equipment, Secret of Weapon Mastery
form: secret
effect: |
  Spend an overflow die that shows a plus, and pick a rating that applies to the item as a weapon. Your
  opponent takes that many penalty dice on their check.
