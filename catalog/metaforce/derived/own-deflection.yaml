name: Its own Deflection
summary: Clothing may leave it out, and then has none.
for: armor
hidden: true
value: default(deflection, 0) if template == 'clothing' else deflection
