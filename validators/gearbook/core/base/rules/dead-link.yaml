name: A link in a text leads to no entry, or embeds something that is not a table
text: |
  A link is `[[KIND/NAME]]`, `[[GAME/KIND/NAME]]` or `[[KIND/NAME|other words]]`. `![[tables/NAME]]`
  shows a table in place.
fails: |
  name: Sling
  text: See the [[traits/heavey]] trait.
passes: |
  name: Sling
  text: See the [[traits/heavy]] trait.
