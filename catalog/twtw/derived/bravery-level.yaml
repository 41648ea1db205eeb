name: Its Bravery
summary: A mount has none unless it says otherwise, but an incomplete one may simply not say.
for: mounts
hidden: true
value: bravery if incomplete else default(bravery, 0)
