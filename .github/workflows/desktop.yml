name: Test and build installers

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          # Electron's downloader asks for 22.12 or newer.
          node-version: 22
          cache: npm
      - run: npm ci --ignore-scripts
      - name: Download Electron, so that its test runs
        run: npx --no install-electron

      - name: Test on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes redis-server xvfb
          # Ubuntu forbids the namespaces that Electron's sandbox uses.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --auto-servernum npm test
          npm run test:slow
      - name: Test on Windows and macOS
        if: runner.os != 'Linux'
        run: npm test && npm run test:slow
      - uses: actions/upload-artifact@v5
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: test-results

      - name: Build the installer, unsigned
        run: npm run dist
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: "false"
      - name: Check that the AppImage's desktop entry keeps the sandbox
        if: runner.os == 'Linux'
        run: |
          dist/*.AppImage --appimage-extract '*.desktop'
          grep -Fx 'Exec=AppRun %U' squashfs-root/*.desktop
      - uses: actions/upload-artifact@v5
        with:
          name: parea-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.exe
            dist/*.dmg
            dist/*.AppImage
