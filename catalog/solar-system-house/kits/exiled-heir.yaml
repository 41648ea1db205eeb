name: Exiled Heir
source: House equipment
summary: The dynasty's spear, and the last company that will follow it.
contents: [oathkeeper, hired-company, duelists-sabre]
