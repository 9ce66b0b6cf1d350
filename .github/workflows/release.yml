name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  POCKET_ARCADE_RELAY: ${{ vars.POCKET_ARCADE_RELAY }}

jobs:
  address:
    runs-on: ubuntu-latest
    permissions:
      pages: read
    outputs:
      site: ${{ steps.pages.outputs.base_url }}/
    steps:
      - id: pages
        uses: actions/configure-pages@v5

  apk:
    needs: address
    runs-on: ubuntu-latest
    env:
      POCKET_ARCADE_SITE: ${{ needs.address.outputs.site }}
    steps:
      - uses: actions/checkout@v4
      - name: Install the pinned tools
        run: |
          source android/toolchain.env
          rustup default "$RUST_VERSION"
          rustup target add aarch64-linux-android armv7-linux-androideabi x86_64-linux-android
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "platforms;android-36" "build-tools;$BUILD_TOOLS_VERSION" "ndk;$NDK_VERSION"
          gh release download 1.18.1 --repo google/bundletool --pattern '*.jar' --output "$RUNNER_TEMP/bundletool.jar"
          printf '%s\n' "ANDROID_NDK_HOME=$ANDROID_HOME/ndk/$NDK_VERSION" "BUNDLETOOL=$RUNNER_TEMP/bundletool.jar" >> "$GITHUB_ENV"
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Build and sign
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          POCKET_ARCADE_KEY_ALIAS: ${{ vars.ANDROID_KEY_ALIAS || 'pocket-arcade' }}
          POCKET_ARCADE_KEYSTORE: ${{ runner.temp }}/android.p12
          POCKET_ARCADE_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          echo "${KEYSTORE_BASE64:?set the ANDROID_KEYSTORE_BASE64 secret}" | base64 --decode > "$POCKET_ARCADE_KEYSTORE"
          cargo xtask android
      - uses: actions/upload-artifact@v4
        with:
          name: apk
          path: |
            dist/pocket-arcade.apk
            dist/pocket-arcade.aab

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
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
      - run: tar -czf pocket-arcade-web.tar.gz -C dist web
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: pocket-arcade-web.tar.gz

  desktop:
    needs: address
    env:
      POCKET_ARCADE_SITE: ${{ needs.address.outputs.site }}
    strategy:
      matrix:
        include:
          - { system: linux, runner: ubuntu-22.04 }
          - { system: macos, runner: macos-latest }
          - { system: windows, runner: windows-latest }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: cargo xtask desktop
      - run: tar -czf "pocket-arcade-${{ matrix.system }}.tar.gz" -C "dist/${{ matrix.system }}" pocket-arcade
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: pocket-arcade-${{ matrix.system }}.tar.gz

  draft:
    if: github.ref_type == 'tag'
    needs: [apk, site, desktop]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
