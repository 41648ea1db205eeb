name: Resistance
source: Armour Enhancements, Special Enhancements
divisor: 2
