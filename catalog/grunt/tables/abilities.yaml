name: Abilities
summary: The specific abilities that add up to each overall ability.
source: The author's companion articles
rows:
  - {ability: strength, overall: body}
  - {ability: stamina, overall: body}
  - {ability: agility, overall: body}
  - {ability: knit, overall: mind}
  - {ability: kit, overall: mind}
  - {ability: wit, overall: mind}
  - {ability: animism, overall: spirit}
  - {ability: social, overall: spirit}
  - {ability: esoteric, overall: spirit}
