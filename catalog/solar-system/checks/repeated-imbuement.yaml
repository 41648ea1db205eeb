name: An item has the same imbuement twice, which raises its cost and gives it nothing
text: One Secret with two different subjects is two imbuements.
for: equipment
severity: warning
each: imbuement in imbuements
let:
  subject: default(value_of(imbuement.secret), '')
  alike: list(other.secret for other in earlier(imbuement) if other.secret == imbuement.secret)
when: any(same(default(value_of(secret), ''), subject) for secret in alike)
at: imbuement.secret
message: this item already has {imbuement.secret}, and a second only raises its introduction cost
help: remove one, or choose another Secret
fails:
  name: Sextant
  quality: 2
  imbuements:
    - {secret: expert (Sailing), pool: reason}
    - {secret: expert (Sailing), pool: instinct}
passes:
  name: Sextant
  quality: 2
  imbuements:
    - {secret: expert (Sailing), pool: reason}
    - {secret: expert (Astronomy), pool: instinct}
