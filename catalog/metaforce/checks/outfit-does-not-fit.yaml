name: A kit's outfit is of another size than its wearer
text: It cannot be worn, so it gives no protection and no other benefit. One that resizes fits anyone.
for: kits
severity: warning
each: outfit in worn
when: not ask('fit', entry=outfit, wearer=size).fits
at: outfit
also: [size]
message: "{outfit} is {outfit.size} and its wearer is {size}, so it gives no benefit"
help: carry it instead, or wear one that is {size} or that resizes
beside:
  armor/coat: {name: Coat, size: medium, template: clothing}
  armor/cloak: {name: Cloak, size: medium, template: clothing, resizes: true}
fails: {name: Goblin, size: small, worn: [coat]}
passes: {name: Goblin, size: small, worn: [cloak], carried: [coat]}
