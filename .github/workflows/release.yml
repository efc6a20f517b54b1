name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  build:
    strategy:
      matrix:
        runner: [ubuntu-22.04, ubuntu-22.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      # So that the binary needs no runtime of Visual C++ beside it.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -Ctarget-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - name: Build the binary and the wheel
        run: |
          pipx run maturin build --release --out dist
          cargo build --release --locked
          target/release/banrye cases/archery --solver builtin
          archive=dist/banrye-$(rustc --print host-tuple)
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "$archive.zip" ./target/release/banrye.exe LICENSE-*
          else
            target/release/banrye man >banrye.1
            cp target/release/banrye .
            tar czf "$archive.tar.gz" banrye banrye.1 LICENSE-*
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: dist
  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
