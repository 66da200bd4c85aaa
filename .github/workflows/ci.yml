name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    # As root and with no terminal, each make target installs its packages without asking.
    container:
      image: debian:12
      # Something must reap the processes that the tests kill.
      options: --init
    steps:
      - name: Install make, and git for the checkout
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: .ci/run
