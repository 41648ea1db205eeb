name: What does a tool of better quality cost?
rule: tool-quality
calculator: false
inputs:
  quality:
    choices: column('tool-qualities', 'quality')
  cents:
    title: Listed price, in cents
    type: integer
    minimum: 1
    from:
      gear, firearms, muscle-weapons, hand-weapons, accessories:
        cases:
          - when: default(entry.quality, 'standard') == 'standard'
            value: price * 100
          - refuse: "{name} is of {entry.quality} quality; ask about the standard one"
let:
  priced: list(row.quality for row in table('tool-qualities').rows if known(row.least) and known(row.most))
  times: row('tool-qualities', quality=quality)
  multiple:
    cases:
      - when: times.least == times.most
        text: "{times.least}"
      - text: "{times.least} to {times.most}"
  listed: cents / 100
steps:
  - when: quality not in priced
    refuse: the source gives no price for {quality} tools; use {priced:or}
  - say: "{quality} tools cost {multiple} × the listed {listed:money}."
    ruling: tool-prices
answers:
  least: {title: From, value: listed * times.least, measure: money}
  most: {title: To, value: listed * times.most, measure: money}
