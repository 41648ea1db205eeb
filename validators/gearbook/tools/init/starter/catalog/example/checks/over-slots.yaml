name: A kit fills more slots than its bearer has
for: kits
when: slots_free < 0
at: contents
message: this kit fills {10 + might - slots_free} slots, but there are only {10 + might}
help: leave behind what fills {plural(-slots_free, 'slot')}
fails: {name: Lamplighter, contents: [torch (11)]}
passes: {name: Lamplighter, might: 1, contents: [torch (11)]}
