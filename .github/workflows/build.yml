name: Test and build

on:
  push:
    branches: [main]
    tags: ["v[0-9]*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # The system on which the project is developed.
    container: debian:12
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git python3 python3-venv
      - uses: actions/checkout@v7
      - run: scripts/test

  linux:
    runs-on: ubuntu-24.04
    # The package needs a glibc as new as its builder's, and the runner's own would shut Debian 12 out.
    container: debian:12
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git python3 python3-venv
      - uses: actions/checkout@v7
      - name: Build the packages, install the .deb and draw each game
        run: packaging/linux/check-deb
      - uses: actions/upload-artifact@v7
        with:
          name: package-linux
          path: dist
          if-no-files-found: error

  windows:
    runs-on: windows-2025
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: choco install nsis --yes --no-progress
      - run: scripts\test --quick
        shell: cmd
      - run: packaging\build windows
        shell: cmd
      - name: Draw each game
        shell: pwsh
        run: |
          New-Item -ItemType Directory pictures
          foreach ($game in "card", "ladder", "pocket", "shadow", "street") {
            build\package\bundle\clash-arcade\clash-arcade-cli.exe $game --mute --screenshot "pictures\$game.png"
            if ($LASTEXITCODE) { exit $LASTEXITCODE }
          }
      - name: Compile the shaders of both qualities with Direct3D 11's own compiler
        shell: pwsh
        run: |
          foreach ($quality in "low", "high") {
            $said = build\package\bundle\clash-arcade\clash-arcade-cli.exe card --mute --graphics d3d11 `
              --quality $quality --screenshot "pictures\card-$quality.png" 2>&1 | Out-String
            if ($LASTEXITCODE -or $said -match "compilation failed|Failed to (build|compile|generate)") {
              Write-Output $said
              exit 1
            }
          }
        env:
          QT_FORCE_STDERR_LOGGING: "1"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: pictures-windows
          path: pictures
      - uses: actions/upload-artifact@v7
        with:
          name: package-windows
          path: dist
          if-no-files-found: error

  macos:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: scripts/test --quick
      - run: packaging/build macos
      - name: Draw each game
        run: |
          mkdir pictures
          for game in card ladder pocket shadow street; do
            "build/package/bundle/Clash Arcade.app/Contents/MacOS/clash-arcade" \
              "$game" --mute --screenshot "pictures/$game.png"
          done
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: pictures-${{ matrix.runner }}
          path: pictures
      - uses: actions/upload-artifact@v7
        with:
          name: package-${{ matrix.runner }}
          path: dist
          if-no-files-found: error

  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      # This is r28c, which Qt 6.12 wants. The runner's default is r27.
      NDK: 28.2.13676358
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - name: Install the tools
        run: |
          scripts/play --version
          sudo apt-get update
          sudo apt-get install -y build-essential zip unzip autoconf automake libtool libltdl-dev \
            pkg-config cmake zlib1g-dev libffi-dev libssl-dev
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" \
            "platforms;android-35" "build-tools;35.0.0" platform-tools "ndk;$NDK"
      - name: Fetch Qt's Android wheels
        run: |
          version=$(.venv/bin/python -c "import PySide6; print(PySide6.__version__)")
          for package in pyside6 shiboken6; do
            wheel=$package-$version-$version-cp310-abi3-android_aarch64.whl
            curl --fail --location --retry 3 --output "$RUNNER_TEMP/$wheel" \
              "https://download.qt.io/official_releases/QtForPython/$package/$wheel"
          done
      - name: Build, and sign a tag's APK with the maintainer's key
        env:
          KEYSTORE: ${{ github.ref_type == 'tag' && secrets.ANDROID_KEYSTORE || '' }}
          PASSWORD: ${{ github.ref_type == 'tag' && secrets.ANDROID_KEYSTORE_PASSWORD || '' }}
        run: |
          if [ -n "$KEYSTORE" ]; then
            export P4A_RELEASE_KEYSTORE="$RUNNER_TEMP/release.keystore" P4A_RELEASE_KEYALIAS=release
            export P4A_RELEASE_KEYSTORE_PASSWD="$PASSWORD" P4A_RELEASE_KEYALIAS_PASSWD="$PASSWORD"
            echo "$KEYSTORE" | base64 --decode > "$P4A_RELEASE_KEYSTORE"
          fi
          packaging/build android \
            --wheel-pyside "$RUNNER_TEMP"/pyside6-*.whl \
            --wheel-shiboken "$RUNNER_TEMP"/shiboken6-*.whl \
            --ndk-path "$ANDROID_HOME/ndk/$NDK" --sdk-path "$ANDROID_HOME"
      - uses: actions/upload-artifact@v7
        with:
          name: package-android
          path: dist
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, linux, windows, macos, android]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - name: Check that the tag names the app's version
        run: |
          version=$(python3 -c "import clashapp; print(clashapp.__version__)")
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "The tag is $GITHUB_REF_NAME, but the app's version is $version."
            exit 1
          fi
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
          path: dist
      - name: Attach the packages and their checksums
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          # Nobody could update a debug APK without losing their saves.
          rm -f -- *-debug.apk
          sha256sum -- * > ../SHA256SUMS
          gh release view "$GITHUB_REF_NAME" > /dev/null ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber ./* ../SHA256SUMS
