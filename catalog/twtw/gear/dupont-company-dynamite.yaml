name: DuPont Company Dynamite
summary: One stick of blasting explosive; bulk orders are priced on request.
category: tools
weight: 3 oz
source: Tools & Utility
incomplete: true
