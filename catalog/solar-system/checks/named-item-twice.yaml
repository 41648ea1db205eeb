name: A kit has a second copy of a named item
text: The [[secrets/name|Name Imbuement]] makes an item unique.
source: Equipment, Name Imbuement
for: kits
each: item in contents
let:
  is_named: has(item.secrets, 'name')
  alike: list(other for other in earlier(item) if other == item or same(other.name, item.name))
  copies: count_of(item) + sum(count_of(other) for other in alike)
when: is_named and copies > 1
at: item
message: "{item} has the Name Imbuement, so there is only one of it, not {copies}"
help: keep one, and remove the rest
beside:
  equipment/dawnbringer: {name: Dawnbringer, quality: 1, imbuements: [{secret: name, pool: reason}]}
fails: {name: Pretender, contents: [dawnbringer (2)]}
passes: {name: Heir, contents: [dawnbringer, simple-sword (2)]}
