name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: Tests, Node ${{ matrix.node }}
    runs-on: ubuntu-24.04
    # As root on Debian, the tests install the programs that they need. The ward's test makes network namespaces.
    container:
      image: node:${{ matrix.node }}-bookworm
      options: --privileged --init --shm-size 2g
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        node: ['20.19', '24']
    steps:
      # Slow tests take turns by the number of commits.
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory '*'
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  cypress:
    name: Journeys in Cypress
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: '24'
          cache: npm
      - run: npm run e2e:cypress
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: cypress-screenshots
          path: dist/cypress/screenshots

  desktop:
    name: Desktop app, ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            libusb: sudo apt-get update && sudo apt-get install -y libusb-1.0-0-dev libudev-dev fakeroot zip
          - os: macos-15
            libusb: brew install libusb
          - os: windows-2022
            libusb: C:\msys64\usr\bin\pacman.exe -Sy --noconfirm mingw-w64-ucrt-x86_64-libusb
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: '24'
          cache: npm
      - name: Install libusb, which the app bundles
        run: ${{ matrix.libusb }}
      - run: npm run desktop:make
      - uses: actions/upload-artifact@v7
        with:
          name: decant-${{ matrix.os }}
          path: desktop/out/make
          if-no-files-found: error
