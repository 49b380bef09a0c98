name: planvet bot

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
      - uses: OWNER/planvet@REF
