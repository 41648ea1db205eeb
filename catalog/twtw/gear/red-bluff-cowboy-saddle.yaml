name: Red-Bluff Cowboy Saddle
summary: A Western saddle with rawhide trim, a lambskin lining and capped stirrups.
category: transport
source: Transportation
incomplete: true
