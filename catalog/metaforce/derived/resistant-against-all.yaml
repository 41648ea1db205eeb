name: Its Resistance, if that is the same against every type
for: armor
hidden: true
let:
  resisted: list(guard.type for guard in guards if guard.resistant)
steps:
  - when: 0 < len(resisted) < len(guards)
    refuse: in {name}, `resistant` depends on the type of damage (true for {resisted}), so give `type`
value: len(resisted) > 0
