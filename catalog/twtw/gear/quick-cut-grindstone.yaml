name: Quick-Cut Grindstone
summary: A fine stone in a cast-iron frame, turned by a pedal.
category: tools
source: Tools & Utility
incomplete: true
