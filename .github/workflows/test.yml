name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  TURBO_TELEMETRY_DISABLED: 1

jobs:
  list:
    runs-on: ubuntu-latest
    outputs:
      folders: ${{ steps.list.outputs.folders }}
    steps:
      - uses: actions/checkout@v7
      - id: list
        run: echo "folders=$(jq -cn '$ARGS.positional' --args packages/* apps/* tooling)" >> "$GITHUB_OUTPUT"

  package:
    needs: list
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest]
        node: [20, 22, 24]
        folder: ${{ fromJSON(needs.list.outputs.folders) }}
        exclude:
          - { os: windows-latest, node: 22 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: pnpm/action-setup@v6
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          cache: pnpm
      - run: pnpm install --frozen-lockfile --ignore-scripts
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update && sudo apt-get install -y bubblewrap
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          echo REQUIRE_BUBBLEWRAP=1 >> "$GITHUB_ENV"
      - run: pnpm exec turbo run test test:long --filter=./${{ matrix.folder }}
        env:
          CHROMIUM: ${{ runner.os == 'Windows' && 'C:/Program Files/Google/Chrome/Application/chrome.exe' || '/usr/bin/google-chrome' }}

  release-checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: pnpm/action-setup@v6
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: pnpm
      - run: pnpm install --frozen-lockfile --ignore-scripts
      - run: pnpm run lint
      - run: pnpm run typecheck
      - run: pnpm run check:packages
      - run: pnpm run check:install tarball git

  newest-npm:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm install --global npm@12
      - run: npm run check:install -- git npx

  oldest-judge:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 15.8.0
      - run: echo "OLD_NODE=$(command -v node)" >> "$GITHUB_ENV"
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - run: |
          for puzzle in pizza grinder rotation; do
            npm start -s -- "$puzzle" bundle > "$RUNNER_TEMP/main.js"
            npm start -s -- "$puzzle" stress --limit 60 -- "$OLD_NODE" "$RUNNER_TEMP/main.js"
          done
