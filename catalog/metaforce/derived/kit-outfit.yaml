name: The outfit that counts, in a list that is empty if none does
key: counted
for: kits
hidden: true
let:
  fitting: list(outfit for outfit in worn if ask('fit', entry=outfit, wearer=size).fits)
  most: max(outfit.total_deflection for outfit in fitting)
  best: list(outfit for outfit in fitting if outfit.total_deflection == most)[0]
steps:
  - when: not fitting
    say: No outfit that fits a {size} wearer is worn.
  - when: len(fitting) == 1
    say: The outfit that counts is {best}.
  - when: len(fitting) > 1
    say: Of {fitting:and}, only {best} counts.
    ruling: one-outfit-counts
value: list([best] if fitting else [])
