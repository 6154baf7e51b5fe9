name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: The tag must be the version that Home Assistant will show
        run: |
          version=$(jq --raw-output .version custom_components/assist_moods/manifest.json)
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but manifest.json says $version."
            exit 1
          fi

  tests:
    uses: ./.github/workflows/tests.yml

  validate:
    uses: ./.github/workflows/validate.yml

  addon:
    uses: ./.github/workflows/addon.yml

  publish:
    needs: [version, tests, validate, addon]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: astral-sh/setup-uv@v7
      - name: Build the two programs
        run: |
          uv build --wheel --out-dir dist addon
          uv build --wheel --out-dir dist gpu_agent
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/*.whl
        env:
          GH_TOKEN: ${{ github.token }}
