preset: strict
rules:
  plan/to-many-tasks: off
