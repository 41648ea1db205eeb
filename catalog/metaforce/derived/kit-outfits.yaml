name: Outfits
key: outfits
summary: Whether each outfit fits the wearer, and which one gives its benefits.
for: kits
rule: outfits
each: outfit in worn + carried if kind_of(outfit) == 'armor'
columns:
  outfit: {value: outfit.name}
  fits: {value: "ask('fit', entry=outfit, wearer=size).fits"}
  # Of two that are the same, only the first counts.
  counts: {value: outfit in counted and outfit not in earlier(outfit)}
