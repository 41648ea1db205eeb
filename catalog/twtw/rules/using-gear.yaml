name: Using gear
also_called: [draw, drawing a weapon, unholster, equip]
summary: Ready an item before using it, for [[= table('readying').least_ap]] to [[= table('readying').most_ap]] Action Points (AP).
order: 10
source: Using Gear; Type Attributes
text: |
  Most items do nothing until they are **ready**. Readying is an action, such as drawing a pistol, fetching
  a hammer out of its box or untying a horse. It covers putting together whatever is carried in pieces, but
  not walking over to it. It costs [[= table('readying').least_ap]] to [[= table('readying').most_ap]] Action
  Points (AP): more for a bigger or fiddlier thing.

  ![[tables/readying]]

  The source sets no limit on what a character carries.

  ## Type attributes

  Every item also has an attribute for the sort of thing that it is: a hammer has *tool*. The lists leave
  most of these unsaid, and the Judge settles any doubt.
