# The bundle is committed, so the hooks install nothing. They need Node 20.19 or later on the PATH.
- id: planvet
  name: planvet
  description: Refuse a commit that brings a new blocker into a plan.
  language: script
  entry: dist/cli/index.js check --base HEAD
  args: [--quiet]
  # A deleted plan can break the ones that stay, and pre-commit names no deleted file.
  always_run: true
  pass_filenames: false

- id: planvet-all
  name: planvet, on every plan
  description: Fail while any plan has a blocker, whichever commit brought it.
  language: script
  entry: dist/cli/index.js check
  args: [--quiet]
  always_run: true
  pass_filenames: false
