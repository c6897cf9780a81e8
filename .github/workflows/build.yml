name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  QT_LIBRARIES: >-
    libegl1 libgl1 libfontconfig1 libxkbcommon0 libglib2.0-0 libdbus-1-3 libxcb-cursor0
    libxcb-icccm4 libxcb-util1 libxcb-image0 libxcb-keysyms1 libxcb-render-util0 libxcb-shape0
    libxcb-xkb1 libxcb-randr0 libxcb-render0 libxcb-shm0 libxcb-sync1 libxcb-xfixes0 libx11-xcb1
    libxkbcommon-x11-0 libpulse0 libva2 libva-drm2 libgssapi-krb5-2 libbrotli1 libspeechd2
    fonts-noto-cjk

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.x"]
        include: # what the packages carry
          - {os: windows-latest, python: "3.14"}
          - {os: macos-latest, python: "3.14"}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && xargs sudo apt-get install -y <<< "$QT_LIBRARIES"
      - if: runner.os == 'Linux' # The image has Chrome and Firefox already.
        run: sudo apt-get install -y webkit2gtk-driver xvfb
      - if: runner.os == 'Linux'
        run: python tools/run.py check
      - run: python tools/run.py test

  package:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          # The package carries it, and older ones get no more builds for these systems.
          python-version: "3.14"
      - run: python tools/package.py
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ runner.os }}
          path: dist/*
          if-no-files-found: error

  package-linux:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    # A Linux package runs only on systems as new as the one that built it.
    container: debian:12
    timeout-minutes: 30
    env:
      DEBIAN_FRONTEND: noninteractive
      DEBFULLNAME: ${{ github.repository_owner }}
      DEBEMAIL: ${{ github.repository_owner }}@users.noreply.github.com
    steps:
      - uses: actions/checkout@v5
      - run: apt-get update && apt-get install -y python3-venv libpython3.11 ca-certificates
      - run: echo "$QT_LIBRARIES" | xargs apt-get install -y
      - run: python3 tools/package.py
      - uses: actions/upload-artifact@v7
        with:
          name: Linux
          path: dist/*
          if-no-files-found: error

  release:
    needs: [package, package-linux]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: sudo apt-get update && sudo apt-get install -y nsis
      - run: python3 tools/package.py installer
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes dist/*
        env:
          GH_TOKEN: ${{ github.token }}
