name: Add-on image

on:
  pull_request:
    paths: [addon/**, .github/workflows/addon.yml]
  push:
    branches: [main]
    paths: [addon/**, .github/workflows/addon.yml]
  workflow_call:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build it as the Supervisor does, from addon/ alone
        run: docker build --tag moods-voice addon
      - name: See that it starts
        run: docker run --rm --entrypoint moods-voice moods-voice --version
      - name: Run the Compose example until its health check passes
        run: docker compose --file addon/compose.yaml up --wait --wait-timeout 600
      - name: Show its log
        if: ${{ !cancelled() }}
        run: docker compose --file addon/compose.yaml logs
