name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test

  desktop:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          - platform: linux
            runner: ubuntu-24.04
            setup: scripts/play --version && sudo apt-get install -y xvfb openbox libwayland-cursor0 libwayland-egl1
            app: scripts/headless build/package/bundle/clash-arcade/clash-arcade
          - platform: windows
            runner: windows-2022
            setup: choco install nsis --no-progress
            app: build/package/bundle/clash-arcade/clash-arcade-cli.exe
          - platform: macos
            runner: macos-14
            setup: "true"
            app: "'build/package/bundle/Clash Arcade.app/Contents/MacOS/clash-arcade'"
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: ${{ matrix.setup }}
      - run: packaging/build ${{ matrix.platform }}
      - name: Draw each game
        run: |
          for game in card ladder pocket shadow street; do
            ${{ matrix.app }} "$game" --screenshot "dist/$game.png"
          done
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: dist

  android:
    needs: test
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
      - run: scripts/play --version && sudo apt-get install -y autoconf libtool libltdl-dev
      - name: Fetch Qt's Android wheels
        run: |
          version=$(.venv/bin/python -c "import PySide6; print(PySide6.__version__)")
          pip install qtpip
          qtpip download "PySide6==$version" --android --arch aarch64
      - run: >
          packaging/build android
          --wheel-pyside ./[Pp]y[Ss]ide6-*android_aarch64.whl
          --wheel-shiboken ./shiboken6-*android_aarch64.whl
          --ndk-path "$ANDROID_NDK_HOME" --sdk-path "$ANDROID_HOME"
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: dist
