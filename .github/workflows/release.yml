name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  apk:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup target add aarch64-linux-android armv7-linux-androideabi x86_64-linux-android
      - run: '"$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "platforms;android-36" "build-tools;36.0.0"'
      - name: Build and sign
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          POCKET_ARCADE_KEYSTORE: ${{ runner.temp }}/android.p12
          POCKET_ARCADE_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          echo "${KEYSTORE_BASE64:?set the ANDROID_KEYSTORE_BASE64 secret}" | base64 --decode > "$POCKET_ARCADE_KEYSTORE"
          cargo xtask android
      - uses: actions/upload-artifact@v4
        with:
          name: apk
          path: dist/pocket-arcade.apk

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup target add wasm32-unknown-unknown
      - run: cargo xtask web
      - run: tar -czf pocket-arcade-web.tar.gz -C dist web
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: pocket-arcade-web.tar.gz

  desktop:
    strategy:
      matrix:
        include:
          - { system: linux, runner: ubuntu-22.04, program: pocket-arcade }
          - { system: macos, runner: macos-latest, program: pocket-arcade }
          - { system: windows, runner: windows-latest, program: pocket-arcade.exe }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: cargo build --locked --release
      - run: |
          mkdir pocket-arcade
          cp "target/release/${{ matrix.program }}" LICENSE assets/font/OFL.txt pocket-arcade
          tar -czf "pocket-arcade-${{ matrix.system }}.tar.gz" pocket-arcade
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
