name: Band distances are upper bounds
source: Weapons, Range Increments
rule: range
order: 10
source_says: With a 30 ft increment, Far is 90 ft and Too Far is 120 ft or more. Nothing covers 91 to 119 ft.
we_do: Each range band reaches up to its listed distance, so a target past the Far band's distance is too far.
why: The prose worsens a shot as soon as it passes an increment, not when it reaches the next.
