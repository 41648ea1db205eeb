name: Knight Errant
source: House equipment
summary: Horse, sword and shield, and a heavy call on Vigor.
contents: [warhorse, simple-sword, tower-shield]
