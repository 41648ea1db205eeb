name: Percussion
summary: >
  A handgun's chamber takes a cap, powder, a ball, [[= row('loading', action='percussion').first_ap]] AP and a
  Coordination check at TN [[= row('percussion', chambers=1).tn]].
group: shot
classes: [handgun, rifle, shotgun]
source: Shot Attributes
text: See [[rules/loading]].
