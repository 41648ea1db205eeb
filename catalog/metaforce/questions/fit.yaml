name: Does this outfit fit this wearer?
rule: outfits
calculator: false
inputs:
  size:
    title: Outfit's size
    choices: column('sizes', 'size')
    from: {armor: size}
  wearer:
    title: Wearer's size
    choices: column('sizes', 'size')
  resizes: {title: It resizes, type: boolean, default: false, from: {armor: resizes}}
steps:
  - when: size == wearer
    say: The outfit and its wearer are both {size}.
  - when: size != wearer and resizes
    say: The outfit resizes from {size} to {wearer}.
  - when: size != wearer and not resizes
    say: A {size} outfit cannot be worn by a {wearer} wearer, and gives no benefit.
answers:
  fits: {value: size == wearer or resizes}
