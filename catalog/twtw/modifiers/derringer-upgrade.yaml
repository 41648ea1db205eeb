name: Derringer's Upgrade
summary: A handgun built as small as the Derringer is quicker to draw, and shoots worse.
for: firearms
let:
  is_handgun: class == 'handgun'
when: is_handgun and not known(fast_draw)
becomes: {fast_draw: 1, shot_downgrades: 1}
source: Handguns
text: |
  The [[firearms/41-derringer]] has this already. That another handgun may take it is
  [[rulings/pocket-pistols|our ruling]].
