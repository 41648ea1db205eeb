name: A kit wields a weapon that its wielder cannot use
text: It is too large, too small or of the wrong size to work, or it is too heavy for one hand. A Complication is no fault.
for: kits
severity: warning
each:
  - grip in ['in enough hands', 'in one hand']
  - weapon in (in_one_hand if grip == 'in one hand' else wielded)
let:
  held: ask('wield', entry=weapon, wielder=size)
  sizes: column('sizes', 'size')
  too:
    cases:
      - when: index(sizes, weapon.size) > index(sizes, size)
        text: large
      - text: small
at: weapon
also: [size]
cases:
  - when: weapon.matching_size and weapon.size != size
    message: "{weapon} works only for a {weapon.size} wielder, and this one is {size}"
    help: carry it instead, or wield one that is {size}
  - when: not held.usable
    message: "{weapon} is too {too} for a {size} wielder"
    help: carry it instead, or wield one that is nearer to {size}
  - when: grip == 'in one hand' and not ask('wield', entry=weapon, wielder=size, hands=1).usable
    message: "{weapon} is {held.handedness} to a {size} wielder, and cannot be used in one hand"
    help: wield it in both
fails: {name: Goblin, size: small, in_one_hand: [greatsword]}
passes: {name: Goblin, size: small, wielded: [greatsword], in_one_hand: [sword]}
