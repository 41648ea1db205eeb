name: Retrain
summary: A Secret that ties an Ability to a Pool, which this chapter names but does not define.
source: Equipment, My Amazing (4) Warhorse
form: secret
takes: text
subject: an Ability and a Pool
incomplete: true
text: In the chapter's one use of it, [[equipment/warhorse|a warhorse]] ties Cavalry, an Ability of Vigor, to Instinct.
