name: A file or folder in the catalog would not be read
text: |
  An entry is `catalog/GAME/KIND/NAME.yaml`, and its kind has a schema. Only the litter of editors and
  systems, a picture and a README are passed over in silence.
fails: |
  # example/gear/tent.yaml.txt
  name: Tent
passes: |
  # example/gear/tent.yaml
  name: Tent
