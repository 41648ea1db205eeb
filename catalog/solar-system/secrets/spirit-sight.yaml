name: Spirit Sight
summary: A Secret for seeing spirits, which this chapter names but does not define.
source: Equipment, My Amazing (4) Warhorse
form: secret
incomplete: true
text: In the chapter's one use of it, [[equipment/warhorse|a warhorse]] has it.
