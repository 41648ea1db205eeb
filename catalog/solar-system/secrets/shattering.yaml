name: Shattering
summary: With one Ability, you damage equipment and other material Effects even when you lose.
source: Equipment, Secret of Shattering
form: secret
takes: text
subject: an Ability
effect: |
  You have a knack for breaking equipment, and other material Effects, with this Ability. In a normal
  conflict, take your result off the Effect even if it beat you. In an extended one, spend from the
  Ability's Pool to do the Effect more damage: by [[rulings/shattering-rate|our ruling]],
  [[= table('shattering').damage_per_pool]] for each point.
