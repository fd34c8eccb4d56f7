# Tests and publishes the apps whose version the site does not have yet. Releasing stays a decision.
name: Ship

on:
  push:
    branches: [main]

permissions:
  contents: read

env:
  TOUCHLINE_URL: ${{ vars.TOUCHLINE_URL }}

jobs:
  changed:
    if: vars.TOUCHLINE_URL != ''
    runs-on: ubuntu-latest
    outputs:
      apps: ${{ steps.changed.outputs.apps }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npm run types && npm run imports && npm run promises
      - id: changed
        env:
          TOUCHLINE_TOKEN: ${{ secrets.TOUCHLINE_TOKEN }}
        run: |
          apps=$(npx touchline changed --json)
          echo "apps=$apps" >> "$GITHUB_OUTPUT"

  publish:
    needs: changed
    if: needs.changed.outputs.apps != '[]'
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        app: ${{ fromJSON(needs.changed.outputs.apps) }}
    env:
      APP: ${{ matrix.app }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npx eslint "$APP" && npm test -w "$APP"
      - env:
          TOUCHLINE_TOKEN: ${{ secrets.TOUCHLINE_TOKEN }}
        run: |
          version=$(npx touchline publish "$APP")
          echo "To go live: \`npx touchline release $APP $version\`" >> "$GITHUB_STEP_SUMMARY"
