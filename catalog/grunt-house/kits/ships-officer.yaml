name: Ship's Officer
summary: Ready for a landfall or an affair of honor.
contents: [dueling-sword, flintlock-pistol (2), mariners-astrolabe]
source: House equipment
