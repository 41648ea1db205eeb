name: Double Action
summary: Fires without being cocked, but then shoots worse beyond close range.
group: action
classes: [handgun]
source: Action Attributes
text: |
  Cocking it first lightens the trigger and spares the downgrade. See [[rules/shooting]] and
  [[rules/loading]].
