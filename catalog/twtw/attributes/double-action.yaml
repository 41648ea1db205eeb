name: Double Action
summary: >
  Fires for [[= row('firing', action='double-action').fire_ap]] AP without being cocked, but then takes
  [[= plural(table('firing').heavy_trigger, 'downgrade')]] beyond close range.
group: action
classes: [handgun]
source: Action Attributes
text: |
  Cocking it first, for [[= row('firing', action='double-action').cock_ap]] AP, lightens the trigger and spares
  the downgrade. See [[rules/shooting]] and [[rules/loading]].
