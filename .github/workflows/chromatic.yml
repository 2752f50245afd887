name: Chromatic

on: push

permissions:
  contents: read

jobs:
  # A job's condition cannot read a secret, so one job looks and the next depends on its answer.
  token:
    runs-on: ubuntu-latest
    outputs:
      present: ${{ steps.look.outputs.present }}
    steps:
      - id: look
        env:
          PRESENT: ${{ secrets.CHROMATIC_PROJECT_TOKEN != '' }}
        run: echo "present=$PRESENT" >> "$GITHUB_OUTPUT"

  chromatic:
    needs: token
    if: needs.token.outputs.present == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          # Chromatic finds baselines, and TurboSnap the changed files, in the history.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: npm run chromatic -- --exit-zero-on-changes
        env:
          CHROMATIC_PROJECT_TOKEN: ${{ secrets.CHROMATIC_PROJECT_TOKEN }}
