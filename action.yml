name: planvet
description: Reviews the plans that coding agents write (GSD, KELAR, phased, GAN) in the pull request. No model, key or checkout.

branding:
  icon: check-square
  color: green

inputs:
  token:
    description: The token for GitHub's API.
    default: ${{ github.token }}
  config:
    description: The config file's path in the repository, if not .github/planvet.yml. It is read from the base branch.
  preset:
    description: The severities to start from, recommended or strict. Overrides the config, whose default is recommended.
  fail-on:
    description: The least severity that fails the job, blocker, major or minor, or never. Overrides the config, whose default is blocker.
  comment:
    description: Whether to keep one comment with the review on the pull request. Needs the permission to write pull requests.
    default: 'true'
  check-run:
    description: Whether to annotate the findings in a check run. Needs the permission to write checks.
    default: 'true'
  suggestions:
    description: Whether to offer the safe fixes that lie in the diff as one-click suggestions. Needs the permission to write pull requests.
    default: 'true'
  sarif-file:
    description: A path at which to write the findings as SARIF 2.1.0.
  repair:
    description: Whether to open a pull request with the fixes. Needs the permissions to write contents and pull requests.
    default: 'false'
  unsafe:
    description: Whether a repair also applies the fixes that choose for the author.
    default: 'false'
  dry-run:
    description: Review, and report in the log and the job summary, but write nothing to GitHub.
    default: 'false'
  pull-request:
    description: On workflow_dispatch, schedule or push, the number of a pull request to review or repair instead of the whole ref.

outputs:
  verdict:
    description: Either approved or rejected. Empty if the review could not be done.
  blockers:
    description: How many blockers count for the verdict.
  majors:
    description: How many major findings count for the verdict.
  minors:
    description: How many minor findings count for the verdict.
  report:
    description: The path of a JSON file with every finding.
  repair-pr:
    description: The number of the repair pull request, if one is open.

runs:
  using: node24
  main: dist/action/index.js
