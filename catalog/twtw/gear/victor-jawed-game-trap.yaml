name: Victor Jawed Game Trap No.(s) 1-9
summary: Steel traps in sizes 1 to 9, with jaws of 3½ to 10½ inches, for anything from muskrat to bear.
category: wilderness
source: Wilderness & Survival
incomplete: true
