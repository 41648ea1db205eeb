name: A list that takes each item once has one twice
fails: |
  name: Dart
  traits: [light, light]
passes: |
  name: Dart
  traits: [light]
