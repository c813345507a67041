name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
    - uses: actions/checkout@v5
    - uses: actions/setup-go@v6
      with:
        go-version-file: go.mod
        cache-dependency-path: "**/go.sum"
    - name: Allow the drill its network namespace
      run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
    - run: .ci/run

  crossplane-1:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
    - uses: actions/checkout@v5
    - uses: actions/setup-go@v6
      with:
        go-version-file: go.mod
        cache-dependency-path: "**/go.sum"
    - name: Allow the drill its network namespace
      run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
    - run: make drill CROSSPLANE=1
      env:
        AWS_EC2_METADATA_DISABLED: "true"

  publish:
    if: github.ref_type == 'tag'
    needs: [check, crossplane-1]
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      packages: write
    steps:
    - uses: actions/checkout@v5
    - uses: actions/setup-go@v6
      with:
        go-version-file: go.mod
        cache-dependency-path: "**/go.sum"
    - uses: docker/login-action@v3
      with:
        registry: ghcr.io
        username: ${{ github.actor }}
        password: ${{ secrets.GITHUB_TOKEN }}
    - name: Push nothing unless the binaries build too
      run: make dist VERSION="$GITHUB_REF_NAME"
    - run: make push push-chart VERSION="$GITHUB_REF_NAME" FUNCTION_REGISTRY="ghcr.io/${GITHUB_REPOSITORY_OWNER,,}"

  release:
    needs: publish
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
    - uses: actions/checkout@v5
      with:
        persist-credentials: false
    - uses: actions/setup-go@v6
      with:
        go-version-file: go.mod
        cache: false
    - run: make dist VERSION="$GITHUB_REF_NAME"
    - name: Attach the binaries to the release
      env:
        GH_TOKEN: ${{ github.token }}
      # The release may exist already, made by hand or by an earlier run of this job.
      run: |
        if ! gh release view "$GITHUB_REF_NAME" >/dev/null; then
          prerelease=false
          [[ $GITHUB_REF_NAME == *-* ]] && prerelease=true
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes --prerelease="$prerelease"
        fi
        gh release upload "$GITHUB_REF_NAME" .build/dist/* --clobber
