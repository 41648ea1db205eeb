amends: metaforce/weapons/greatsword
damage:
  - {type: sharp, die: d10}
