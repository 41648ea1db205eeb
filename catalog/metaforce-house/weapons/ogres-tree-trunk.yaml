name: Ogre's Tree Trunk
source: House armory
size: large
handedness: heavy
damage:
  - {type: blunt, die: d14}
