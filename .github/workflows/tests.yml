name: Tests

on:
  pull_request:
  push:
    branches: [main]
  workflow_call:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: astral-sh/setup-uv@v7
      # Ollama comes from conda-forge. Without micromamba the end-to-end test would skip.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Keep the voice and the models
        uses: actions/cache@v4
        with:
          key: models-${{ hashFiles('devtools/house/fetch.py', 'devtools/house/convert_whisper.py') }}
          path: |
            .cache/ollama-home/models
            .cache/voices
            .cache/whisper/tiny
      - run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends ffmpeg
      - run: scripts/test
