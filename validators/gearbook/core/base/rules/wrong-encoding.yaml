name: A file is not plain text in UTF-8 or UTF-16
text: |
  Older encodings cannot be told apart, and a wrong guess would change the text in silence.
fails: |
  name: <0xC9>p<0xE9>e
passes: |
  name: Épée
