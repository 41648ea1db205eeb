name: When a grip brings a Complication
source: Weapons, Handedness
rule: handedness
order: 20
source_says: A Complication may come of holding a two-handed weapon in one hand, or of wielding a heavy one.
we_do: A two-handed weapon in one hand always brings a Complication, as does a heavy weapon in two. A heavy weapon cannot be used in one hand at all.
why: The goblin in the example suffers one without fail. A heavy weapon is already the most that two hands can manage.
