name: Advantages and disadvantages
also_called: [re-roll]
summary: An advantage re-rolls your failure; a disadvantage lets the GM re-roll your success.
order: 70
source: Grunt Checks
text: |
  Each **advantage** lets a player roll again in place of an unwanted result. Each **disadvantage** lets the
  GM have one of that player's successes rolled again. Where both bear on the same roll, they cancel in
  pairs first.
