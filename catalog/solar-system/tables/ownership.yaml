name: Owning equipment
source: Equipment, on gaining equipment
advances: 1
declared_lowest: 1
declared_highest: 3
