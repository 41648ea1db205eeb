name: A Hammerless shotgun is dated before there were any
text: The year is in the table `shotguns`.
for: firearms
let:
  first: table('shotguns').hammerless_from
when: has(attributes, 'hammerless') and year < first
at: year
also: [attributes]
message: Hammerless shotguns are sold from {first}, not in {year}
help: date it {first} or later, or remove `hammerless`
fails:
  name: Field Gun
  class: shotgun
  attributes: [cartridge, hammerless]
  year: 1820
  incomplete: true
passes:
  name: Field Gun
  class: shotgun
  attributes: [cartridge, hammerless]
  year: 1899
  incomplete: true
