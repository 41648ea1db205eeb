name: Derringer's Upgrade
summary: A handgun built as small as the Derringer is quicker to draw, and shoots worse.
for: firearms
let:
  is_handgun: class == 'handgun'
when: is_handgun and not known(fast_draw)
refuse: only a handgun with no Fast Draw upgrade of its own can be built this small
becomes: {fast_draw: 1, shot_downgrades: 1}
text: |
  The source gives these only to the [[firearms/41-derringer]]. That another handgun may take them is
  [[rulings/pocket-pistols|our own idea]].
