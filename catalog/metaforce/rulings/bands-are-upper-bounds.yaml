name: Band distances are upper bounds
source: Weapons, Range Increments
rule: range
source_says: With a 30 ft increment, Far is 90 ft and Too Far is 120 ft or more. Nothing covers 91 to 119 ft.
we_do: Each band reaches up to its distance, so whatever lies past Far is too far.
why: The prose worsens a shot as soon as it passes an increment, not when it reaches the next.
