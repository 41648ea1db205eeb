name: Knockback
summary: Cited as a mundane imbuement for a heavy mace, but not defined in this chapter.
source: Equipment, on imbued items
form: secret
incomplete: true
