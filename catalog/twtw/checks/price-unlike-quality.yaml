name: A better version of a standard tool does not cost what its quality calls for
text: This compares a variant with the tool that it is `based_on`, by the table `tool-qualities`.
for: [gear, firearms, muscle-weapons, hand-weapons, accessories]
severity: warning
let:
  due: ask('tool-price', entry=based_on, quality=quality)
  is_standard: default(quality, 'standard') == 'standard'
when: known(based_on) and not is_standard and not due.least <= price <= due.most
at: price
also: [quality]
cases:
  - when: due.least == due.most
    message: "{based_on} costs {due.least:money} in {quality} quality, not {price:money}"
    help: set `price` to {due.least:money}, or change `quality`
  - when: due.least < due.most
    message: "{based_on} costs {due.least:money} to {due.most:money} in {quality} quality, not {price:money}"
    help: set `price` to {due.least:money} to {due.most:money}, or change `quality`
beside:
  gear/spade: {name: Spade, category: tools, price: $1}
fails: {name: Good Spade, based_on: spade, quality: good, price: $50}
passes: {name: Good Spade, based_on: spade, quality: good, price: $3}
