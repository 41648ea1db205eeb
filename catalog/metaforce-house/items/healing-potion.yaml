amends: metaforce/items/healing-potion
usage: universal
heals: d6+6
uses: 1
