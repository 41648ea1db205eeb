name: A file is over 1 MB, is nested deeper than 32, or has aliases that expand past 100,000 values
text: |
  No entry needs that much, and the limits keep one file from stalling the check.
fails: |
  name: Rope
  notes: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]
passes: |
  name: Rope
  notes: [long]
