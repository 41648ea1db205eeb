name: Derringer's Upgrade
summary: A handgun built as small as the Derringer is quicker to draw, and shoots worse.
house: true
for: firearms
let:
  is_handgun: class == 'handgun'
when: is_handgun and not known(fast_draw)
refuse: only a handgun with no Fast Draw upgrade of its own can be built this small
becomes: {fast_draw: 1, shot_downgrades: 1}
text: |
  The source gives this upgrade and downgrade [[rulings/pocket-pistols|only]] to the [[firearms/41-derringer]].
  Another handgun may take them if the Judge agrees that it is built as small.
