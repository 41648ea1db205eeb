name: Muscle
summary: >
  Takes [[= table('loading').muscle_ap]] AP to ready and [[= row('firing', action='muscle').fire_ap]] to use,
  and adds the user's damage bonus (DB).
group: other
classes: [muscle-powered]
source: Other Attributes
text: See [[rules/muscle-powered-weapons]].
