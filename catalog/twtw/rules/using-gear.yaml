name: Using gear
also_called: [draw, drawing a weapon, unholster, equip]
summary: Ready an item before using it; bigger and fiddlier things cost more Action Points (AP).
order: 10
source: Using Gear; Type Attributes
text: |
  Most items do nothing until they are **ready**. Readying is an action, such as drawing a pistol, fetching
  a hammer out of its box or untying a horse. It covers putting together whatever is carried in pieces, but
  not walking over to it.

  ![[tables/readying]]

  ## Type attributes

  Every item also has an attribute for the sort of thing that it is: a hammer has *tool*. The lists leave
  most of these unsaid, and the Judge settles any doubt.
