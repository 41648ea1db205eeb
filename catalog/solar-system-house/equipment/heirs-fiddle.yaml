name: The Heir's Fiddle
summary: Grandmother's Fiddle, in the hands of the one she left it to.
based_on: grandmothers-fiddle
signature: true
text: Anyone who borrows it pays for [[equipment/grandmothers-fiddle]] in full.
