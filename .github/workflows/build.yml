name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  # Lint, the tests, the Linux packages, and the Windows packages played under Wine.
  debian:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --init
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git zstd
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/cache@v4
        with:
          path: ~/.cache/minesweeper-build
          key: libraries-${{ hashFiles('scripts/libraries', 'cmake/toolchains/*') }}
      - run: .ci/run
        env:
          MINESWEEPER_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-artifact@v4
        with:
          name: packages-linux-and-windows
          path: build/*/packages/*
          if-no-files-found: error

  msvc:
    runs-on: windows-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ~/AppData/Local/vcpkg/archives
          key: vcpkg-windows-${{ hashFiles('vcpkg.json') }}
      - run: Invoke-ScriptAnalyzer -Path scripts -EnableExit
      - run: choco install nsis --no-progress
      - run: |
          scripts/test.ps1
          cpack --config build/msvc/CPackConfig.cmake
      - uses: actions/upload-artifact@v4
        with:
          name: msvc-build
          path: |
            build/msvc/packages/*.zip
            build/msvc/packages/*.exe
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ~/.cache/vcpkg/archives
          key: vcpkg-macos-${{ hashFiles('vcpkg.json') }}
      - run: |
          git clone --quiet https://github.com/microsoft/vcpkg "$RUNNER_TEMP/vcpkg"
          VCPKG_ROOT="$RUNNER_TEMP/vcpkg" scripts/test macos
      - uses: actions/upload-artifact@v4
        with:
          name: packages-macos
          path: build/macos/packages/*.dmg
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [debian, msvc, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: packages-*
          path: packages
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          find packages -type f -exec gh release upload --clobber "$GITHUB_REF_NAME" {} +
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
