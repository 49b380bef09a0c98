name: planvet repair

on:
  workflow_dispatch:
    inputs:
      pull-request:
        description: The number of a pull request to repair. Leave it empty to repair the branch.
        type: string
      unsafe:
        description: Also apply the fixes that choose for the author.
        type: boolean
        default: false
  # To repair the default branch every Monday as well:
  # schedule:
  #   - cron: '17 6 * * 1'

permissions:
  contents: write # the repair branch
  pull-requests: write # the repair pull request

concurrency:
  group: planvet-repair-${{ inputs.pull-request || github.ref }}

jobs:
  repair:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: OWNER/planvet@REF
        with:
          repair: true
          pull-request: ${{ inputs.pull-request }}
          unsafe: ${{ inputs.unsafe }}
          check-run: false
