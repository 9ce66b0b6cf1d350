name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - id: pages
        uses: actions/configure-pages@v5
      - run: rustup target add wasm32-unknown-unknown
      - name: Install what parts the program in two
        run: |
          npm ci
          gh release download version_121 --repo WebAssembly/binaryen --pattern '*x86_64-linux.tar.gz' --output - | tar -xz -C "$RUNNER_TEMP"
          echo "$RUNNER_TEMP/binaryen-version_121/bin" >> "$GITHUB_PATH"
          echo "CHROMIUM=$(command -v google-chrome)" >> "$GITHUB_ENV"
        env:
          GH_TOKEN: ${{ github.token }}
      - run: cargo xtask web
        env:
          POCKET_ARCADE_SITE: ${{ steps.pages.outputs.base_url }}/
          POCKET_ARCADE_RELAY: ${{ vars.POCKET_ARCADE_RELAY }}
      - name: Add the pictures that AppStream points to
        run: cp -r fastlane/metadata/android/en-US/images/phoneScreenshots dist/web/screenshots
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web
      - id: deploy
        uses: actions/deploy-pages@v4
