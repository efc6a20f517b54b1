name: banrye
on: pull_request
permissions:
  contents: read
jobs:
  judge:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          # The whole history tells what the pull request has changed.
          fetch-depth: 0
      # This takes banrye from the repository that the variable BANRYE_REPOSITORY names, or else from
      # the repository called banrye of the same owner.
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.BANRYE_REPOSITORY || format('{0}/banrye', github.repository_owner) }}
          path: .banrye
      - name: Judge what changed
        uses: ./.banrye
        with:
          arguments: run --changed ${{ github.event.pull_request.base.sha }}
      - name: Look for counterexamples to what changed
        if: ${{ !cancelled() }}
        run: banrye stress --changed ${{ github.event.pull_request.base.sha }} --for 2m
