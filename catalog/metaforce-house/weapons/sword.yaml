amends: metaforce/weapons/sword
damage:
  - {type: sharp, die: d6}
