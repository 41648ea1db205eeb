name: Cost to introduce everything
summary: "The Pool that it costs to use every item in one scene: after Null-rate and Signature, but before Expert."
for: kits
rule: imbuements
value: sum(item.introduction_cost * count_of(item) for item in contents)
