name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    name: All checks on Linux
    runs-on: ubuntu-24.04
    # The format and the lint depend on the version of Clang's tools.
    container: debian:12
    timeout-minutes: 60
    steps:
      - name: Install Git
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends bzip2 ca-certificates git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  native:
    name: C and C++ on ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: macOS
            os: macos-15
            install: brew install googletest
            prefix: /opt/homebrew
          - name: Windows
            os: windows-2025
            install: vcpkg install gtest:x64-windows-static-md
            prefix: C:/vcpkg/installed/x64-windows-static-md
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: ${{ matrix.install }}
      - run: >
          cmake -S . -B build -DCMAKE_PREFIX_PATH=${{ matrix.prefix }}
          -DCLAIMEVEN_BUILD_TESTS=ON -DCLAIMEVEN_ASSERTS=ON -DCLAIMEVEN_DOWNLOAD=ON
      - run: cmake --build build --config Release --parallel 3
      # The programs' own tests need Linux. The wheels' tests run the command here.
      - run: >
          ctest --test-dir build --build-config Release --parallel 3 --output-on-failure
          --exclude-regex "^programs/"

  wheels:
    name: Wheels on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # Its options, and the tests of each wheel, are in pyproject.toml.
      - run: pipx run cibuildwheel==4.4.0 --output-dir wheels
      - uses: actions/upload-artifact@v4
        with:
          name: wheels-${{ matrix.os }}
          path: wheels/*.whl
