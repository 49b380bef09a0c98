name: planvet

on:
  pull_request:
    types: [opened, synchronize, reopened, edited]
  merge_group:

permissions:
  contents: read
  pull-requests: write # the comment
  checks: write # the annotations

concurrency:
  group: planvet-${{ github.event.pull_request.number || github.ref }}

jobs:
  planvet:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: OWNER/planvet@REF
