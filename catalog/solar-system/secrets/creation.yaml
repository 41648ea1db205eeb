name: Creation
summary: You make mundane equipment with one Ability, and choose its ratings and imbuements yourself.
source: Equipment, Secret of Creation
form: secret
takes: text
subject: an Ability
effect: |
  When you make mundane equipment with this Ability, you choose every rating. You may also imbue it with
  mundane Secrets, and say which Pools it will drain. You pay Vigor for its quality and Reason for its
  imbuements.
text: |
  ![[tables/creation-cost]]
