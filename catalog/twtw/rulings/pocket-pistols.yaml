name: No other handgun shares the Derringer's build
rule: shooting
order: 4
source: Handguns
source_says: The Derringer's size helps its Fast Draw, and its barrel spoils its shots. No other gun is given either.
we_do: By the book, only the [[firearms/41-derringer]] has them. To give them to another small handgun is a house rule.
why: They stand in that gun's description, and are not an attribute that any gun could list.
