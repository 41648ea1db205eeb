amends: metaforce/items/flashlight
durability: reusable
