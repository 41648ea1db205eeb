amends: example/gear/torch
removes: [price]
