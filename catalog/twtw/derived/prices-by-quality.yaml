name: Price by quality
summary: What a tool costs in other grades, if the Judge says that they are made.
for: gear
rule: tool-quality
when: has(types, 'tool') and default(quality, 'standard') == 'standard'
each: row in table('tool-qualities').rows if row.quality != 'standard' and known(row.least) and known(row.most)
let:
  cost: ask('tool-price', entry=entry, quality=row.quality)
columns:
  quality: {value: row.quality}
  least: {title: From, value: cost.least, measure: money}
  most: {title: To, value: cost.most, measure: money}
