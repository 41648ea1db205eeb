name: Knockback
summary: A Secret that this chapter names, but does not define.
source: Equipment, on imbued items
form: secret
incomplete: true
text: The chapter puts it in a heavy mace, to show that an imbuement can be mundane.
