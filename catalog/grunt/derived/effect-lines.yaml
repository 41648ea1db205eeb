name: Effects, all in one form
summary: A sword that also parries does not blunt its own blow, so an item stands for its first effect only.
for: equipment
hidden: true
each: effect in effects
let:
  main: first(effects)
  main_subject: default(main.amplifies, main.reduces)
  amplifies: known(effect.amplifies)
  subject: default(effect.amplifies, effect.reduces)
  circumstance: default(effect.when, '')
  goes_the_same_way: amplifies == known(main.amplifies)
  holds_when_main_does: circumstance == '' or circumstance == default(main.when, '')
  counts: goes_the_same_way and same(subject, main_subject) and holds_when_main_does
  what:
    cases:
      - when: circumstance
        text: "{subject} {circumstance}"
      - value: subject
columns:
  amplifies: {value: amplifies}
  subject: {value: subject}
  by: {value: effect.by}
  circumstance: {value: circumstance}
  what: {value: what}
  counts: {title: Counts with the first, value: counts}
  phrase:
    value:
      cases:
        - when: amplifies
          text: +{effect.by} {what}
        - text: −{effect.by} {what}
  step:
    value:
      cases:
        - when: counts and amplifies
          text: With {name}, {what} is amplified by {effect.by}.
        - when: counts
          text: With {name}, {what} is reduced by {effect.by}.
        - when: amplifies
          text: "Not counted here: {what} is amplified by {effect.by}. Include that where it applies."
        - text: "Not counted here: {what} is reduced by {effect.by}. Include that where it applies."
