name: Tool Mastery
summary: Spend a plus overflow die to gain a tool's rating in Pool points.
source: Equipment, Secret of Tool Mastery
form: secret
effect: |
  Spend an overflow die that shows a plus, and pick a rating that applies to the item as a tool. You get that
  many Pool points at once, for bonus dice or for Secrets. Whatever you leave unspent turns into a free Effect.
