name: Ogre
source: House armory
summary: A large brute, to whom a human's greatsword is a one-handed sidearm.
size: large
worn: [ogre-scrap-plate]
wielded: [ogres-tree-trunk]
carried: [greatsword]
