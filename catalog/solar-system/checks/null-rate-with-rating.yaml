name: An item has both the Null-rate Imbuement and a rating
text: Going without ratings is the price of Null-rate's discount.
for: equipment
when: ratings and has(secrets, 'null-rate')
at: secrets[index(secrets, 'null-rate')]
also: [ratings]
message: a Null-rate item has no ratings, but this one has {len(ratings)}
help: remove its ratings, or remove `null-rate`
fails:
  name: Ghost Bell
  quality: 2
  ratings:
    - {value: +1, scope: raising an alarm}
  imbuements:
    - {secret: null-rate, pool: reason}
passes:
  name: Ghost Bell
  quality: 2
  imbuements:
    - {secret: null-rate, pool: reason}
