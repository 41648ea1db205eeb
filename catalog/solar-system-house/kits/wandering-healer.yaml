name: Wandering Healer
source: House equipment
summary: Nothing here is imbued, so nothing costs Pool.
contents: [physicians-satchel, walking-staff]
