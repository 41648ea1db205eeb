name: Advances in all
summary: What owning all of it costs. Secrets that the character learns, such as Signature Equipment, are not counted.
for: kits
rule: ownership
value: sum(item.advances * count_of(item) for item in contents)
