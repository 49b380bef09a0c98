# To release: set the version in package.json and src/core/version.ts, give it a section in CHANGELOG.md,
# rebuild, commit, and push the tag vVERSION. The tag is then the Action's REF. Nothing goes to a registry.
name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
      - run: .ci/run
      - run: npm audit --omit=dev

  # This job can write, so it installs and runs no dependency.
  release:
    needs: verify
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # the release
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Release the package, with its section of the changelog
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          awk -v version="${GITHUB_REF_NAME#v}" '/^## / { inside = ($2 == version); next } inside' CHANGELOG.md > "$RUNNER_TEMP/notes.md"
          test -s "$RUNNER_TEMP/notes.md"
          gh release create "$GITHUB_REF_NAME" "$(npm pack --ignore-scripts --silent)" --verify-tag --notes-file "$RUNNER_TEMP/notes.md"
