name: The outfit that counts, in a list that is empty if none does
key: counted
for: kits
hidden: true
let:
  fitting: "[outfit for outfit in worn if ask('fit', entry=outfit, wearer=size).fits]"
  best: best(fitting, by='total_deflection')
value:
  cases:
    - when: not fitting
      value: "[]"
      say: No outfit that fits a {size} wearer is worn.
    - when: len(fitting) == 1
      value: "[best]"
      say: The outfit that counts is {best}.
    - value: "[best]"
      say: Of {fitting:and}, only {best} counts.
      ruling: one-outfit-counts
