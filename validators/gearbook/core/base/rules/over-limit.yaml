name: A file is over 1 MB or 1,000 problems, is nested deeper than 32, or has aliases that expand too far
text: |
  No entry needs that much, and the limits keep one file from stalling the check.
fails: |
  name: Cord
  notes: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]
passes: |
  name: Cord
  notes: [long]
