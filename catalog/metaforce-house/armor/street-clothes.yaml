name: Street Clothes
source: House armory
size: medium
template: clothing
