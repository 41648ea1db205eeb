name: Whether it is a tool of standard quality
summary: The lists leave most type attributes unsaid, so all of Tools & Utility counts.
for: gear
hidden: true
let:
  is_tool: has(types, 'tool') or category == 'tools'
value: is_tool and default(quality, 'standard') == 'standard'
