name: What do several Damage Reductions come to?
hidden: true
inputs:
  amounts: {}
steps:
  - when: len(amounts) > 1
    say: Its Damage Reductions against this type come to {sum(amounts)}.
    ruling: reductions-add-up
answers:
  reduction: {value: sum(amounts)}
