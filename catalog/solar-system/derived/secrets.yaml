name: The Secrets that it is imbued with
for: equipment
hidden: true
each: imbuement in imbuements
value: imbuement.secret
