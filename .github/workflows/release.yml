# Publishes the page and the program for a tag. It has not yet been run.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup default 1.95
      - run: web/build
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: web/dist/opennum.html
          if-no-files-found: error

  program:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: macos-15, target: x86_64-apple-darwin }
          - { runner: windows-2022, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95 && rustup target add "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
      - name: Pack
        run: |
          mkdir packed
          built="target/$TARGET/release"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "packed/opennum-$TARGET.zip" "./$built/opennum.exe" LICENSE
          else
            tar -czf "packed/opennum-$TARGET.tar.gz" LICENSE -C "$built" opennum
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: packed/*
          if-no-files-found: error

  publish:
    needs: [page, program]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
