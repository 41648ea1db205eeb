name: The class of a Muzzle Loader
for: firearms
hidden: true
steps:
  - when: not has(attributes, 'muzzle-loader')
    refuse: "{name} is not a Muzzle Loader; ask twtw/reload"
value: class
