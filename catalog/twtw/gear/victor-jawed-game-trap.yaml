name: Victor Jawed Game Trap
summary: Steel traps in sizes 1 to 9, with jaws of 3½ to 10½ inches, for anything from muskrat to bear.
category: wilderness
source: Wilderness & Survival
incomplete: true
