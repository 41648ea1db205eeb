amends: metaforce/items/lockpicks
usage: conditional
condition: At a lock with a keyhole.
