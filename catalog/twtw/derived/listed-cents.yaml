name: The price of a standard tool, in cents
for: gear
hidden: true
steps:
  - when: default(quality, 'standard') != 'standard'
    refuse: "{name} is of {quality} quality; ask about the standard tool"
value: price * 100
