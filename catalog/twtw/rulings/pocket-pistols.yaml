name: Another small handgun may have the Derringer's upgrade
rule: shooting
order: 4
source: Handguns
source_says: The Derringer's size helps its Fast Draw, and its barrel spoils its shots. No other gun is given either.
we_do: |
  By the book, only the Derringer has them. As a house rule, a handgun that the Judge agrees is built as small
  may take the [[modifiers/derringer-upgrade]], and the downgrade that comes with it.
why: Both are put down to the gun's build, not to its make.
