name: Mighty Blow
summary: It lets the warhorse trample, but is not defined in this chapter.
source: Equipment, My Amazing (4) Warhorse
form: secret
incomplete: true
