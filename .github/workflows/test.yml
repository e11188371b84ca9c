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
      - uses: actions/checkout@v4
      - id: list
        run: echo "folders=$(jq -cn '$ARGS.positional' --args packages/* apps/* tooling)" >> "$GITHUB_OUTPUT"

  package:
    needs: list
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
        folder: ${{ fromJSON(needs.list.outputs.folders) }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: pnpm
      - run: pnpm install --frozen-lockfile --ignore-scripts
      - run: pnpm run test:only --filter=./${{ matrix.folder }}
        env:
          CHROMIUM: /usr/bin/google-chrome

  release-checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: pnpm
      - run: pnpm install --frozen-lockfile --ignore-scripts
      - run: pnpm run lint
      - run: pnpm run typecheck
      - run: pnpm run check:packages
      - run: pnpm run check:install tarball git
