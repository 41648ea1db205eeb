name: A field names an entry, a kind or a game that does not exist
text: |
  An entry is named by its file's name, without `.yaml`.
fails: |
  name: Dart
  traits: [lihgt]
passes: |
  name: Dart
  traits: [light]
