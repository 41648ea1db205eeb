name: A shotgun is smaller than sawing off its barrels and stock can make it
text: The limit is in the table `shotguns`.
for: firearms
let:
  least: table('shotguns').least_size
when: class == 'shotgun' and size < least
at: size
also: [class]
message: a shotgun can be sawed off to size {least}, but not to {size}
help: raise it to {least}, which is with the stock removed too
fails:
  name: Whipit Gun
  class: shotgun
  size: 1
  incomplete: true
passes:
  name: Whipit Gun
  class: shotgun
  size: 9
  incomplete: true
