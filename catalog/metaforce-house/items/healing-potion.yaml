amends: metaforce/items/healing-potion
usage: universal
