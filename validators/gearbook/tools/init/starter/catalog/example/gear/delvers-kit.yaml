# A bundle: its total price and weight are worked out from what it holds.
name: Delver's Kit
contents: [rope, torch (5)]
