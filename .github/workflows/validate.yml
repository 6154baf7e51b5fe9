name: Validate

on:
  pull_request:
  push:
    branches: [main]
  # Both validators change under us, so ask them even when nothing here has.
  schedule:
    - cron: "17 4 * * 1"
  workflow_call:

permissions:
  contents: read

jobs:
  hassfest:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: home-assistant/actions/hassfest@master

  hacs:
    runs-on: ubuntu-latest
    steps:
      - uses: hacs/action@main
        with:
          category: integration
