/** Stands for the Action's location until the user gives it. */
export const PLACEHOLDER = 'OWNER/planvet@REF';

const review = (uses: string): string => `name: planvet

on:
  pull_request:
    types: [opened, synchronize, reopened, edited]
  merge_group:

permissions:
  contents: read
  pull-requests: write # the comment
  checks: write # the annotations

concurrency:
  group: planvet-\${{ github.event.pull_request.number || github.ref }}

jobs:
  planvet:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: ${uses}
`;

const repair = (uses: string): string => `name: planvet repair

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
  group: planvet-repair-\${{ inputs.pull-request || github.ref }}

jobs:
  repair:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: ${uses}
        with:
          repair: true
          pull-request: \${{ inputs.pull-request }}
          unsafe: \${{ inputs.unsafe }}
          check-run: false
`;

const bot = (uses: string): string => `name: planvet bot

on:
  issue_comment:
    types: [created]

permissions:
  contents: write # the branch of /planvet repair
  pull-requests: write # reactions, answers and the repair pull request
  checks: write # the annotations of /planvet review

# There is no concurrency group, since a new comment would cancel a command that is waiting.
jobs:
  bot:
    # This only saves starting a runner. planvet itself checks that the commenter has write access.
    if: github.event.issue.pull_request && contains(github.event.comment.body, '/planvet')
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: ${uses}
`;

/** By file name. `init` writes them, and examples/workflows is generated from them. */
export const workflowsUsing = (uses: string): Record<string, string> => ({
  'planvet.yml': review(uses),
  'planvet-repair.yml': repair(uses),
  'planvet-bot.yml': bot(uses),
});
