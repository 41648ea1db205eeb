name: Advantages and disadvantages
also_called: [re-roll]
summary: An advantage re-rolls a roll that you do not want; a disadvantage lets the GM re-roll your success.
order: 70
source: Grunt Checks
text: |
  Each **advantage** lets a player roll again in place of an unwanted result. Each **disadvantage** lets the
  GM have one of that player's successes rolled again. Where both bear on the same roll,
  [[rulings/re-rolls|we cancel them in pairs]] first.

  They come from the [[rules/terms|pathos roll]], which is in another chapter, from
  [[rules/grunt-checks|Grunt checks]], and from [[rules/skill-and-darkness|darkness]].
