# The site fills this in by the file's name and the field's id, and the Apply workflow looks for the field's label.
# Give it no `labels`: `apply` is a maintainer's to give.
name: Proposal
description: Add an entry or correct a stat. The form on the site fills this in for you.
body:
  - type: markdown
    attributes:
      value: |
        If the box below is filled in, press **Create**. A maintainer will look at it, and any answer comes here.

        If it is empty, paste the proposal that you copied. To make one, choose **Add one** or **Suggest a change** on the site.
  - type: textarea
    id: proposal
    attributes:
      label: Proposal
      description: Numbers and names may come from a rulebook, but sentences must be your own.
      render: yaml
    validations:
      required: true
