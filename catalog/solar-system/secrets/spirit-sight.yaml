name: Spirit Sight
summary: It lets the warhorse see spirits, but is not defined in this chapter.
source: Equipment, My Amazing (4) Warhorse
form: secret
incomplete: true
