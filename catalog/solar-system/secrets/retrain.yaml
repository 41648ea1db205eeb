name: Retrain
summary: It ties the warhorse's Cavalry to Instinct, but is not defined in this chapter.
source: Equipment, My Amazing (4) Warhorse
form: secret
takes: text
subject: an Ability and a Pool
incomplete: true
