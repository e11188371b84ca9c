name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write
  # For trusted publishing: the registry takes this workflow's identity in place of a token.
  id-token: write

env:
  TURBO_TELEMETRY_DISABLED: 1

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: pnpm/action-setup@v6
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      # pnpm publishes through npm, which must be 11.5.1 or later.
      - run: npm install --global npm@11
      - run: pnpm install --frozen-lockfile --ignore-scripts
      - run: pnpm run verify
      # With changesets pending this opens a pull request that versions them. With none, it publishes.
      - uses: changesets/action@v1
        with:
          publish: pnpm run release:trusted
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
