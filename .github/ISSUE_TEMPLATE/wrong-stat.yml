name: Wrong stat
description: A number or a rule here differs from the game's own text.
title: "Wrong stat: "
body:
  - type: input
    id: entry
    attributes:
      label: Entry
      description: Its name and its game, or the address of its page.
    validations:
      required: true
  - type: input
    id: shown
    attributes:
      label: What it says here
      placeholder: Range 60
    validations:
      required: true
  - type: input
    id: correct
    attributes:
      label: What it should say
      placeholder: Range 80
    validations:
      required: true
  - type: textarea
    id: source
    attributes:
      label: Where the game says so
      description: The edition, and the page or section. For a house stat, say what happened at your table.
    validations:
      required: true
