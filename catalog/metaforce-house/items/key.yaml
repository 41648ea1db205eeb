amends: metaforce/items/key
durability: reusable
