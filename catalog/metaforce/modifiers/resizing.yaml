name: Resizing
summary: It changes size to fit whoever puts it on.
source: Armour & Outfits, Outfit Size
for: armor
when: not resizes
refuse: it resizes already
becomes: {resizes: true}
