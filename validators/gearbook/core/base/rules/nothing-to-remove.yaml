name: "`removes` names a field or an item that the entry does not have"
severity: warning
fails: |
  name: Javelin
  based_on: spear
  removes: [traits.heavy]
passes: |
  name: Javelin
  based_on: spear
  removes: [traits.thrown]
