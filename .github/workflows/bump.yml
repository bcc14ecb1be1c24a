name: Bump the API specs

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: write
  pull-requests: write

concurrency: bump

defaults:
  run:
    shell: bash

jobs:
  bump:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        include:
          - { forge: gitlab, upstream: "https://gitlab.com/gitlab-org/gitlab.git" }
          - { forge: forgejo, upstream: "https://codeberg.org/forgejo/forgejo.git" }
          - { forge: gitea, upstream: "https://github.com/go-gitea/gitea.git" }
    env:
      FORGE: ${{ matrix.forge }}
      UPSTREAM: ${{ matrix.upstream }}
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v5

      - name: Find a release that is neither pinned nor proposed
        id: release
        run: |
          version=$(git ls-remote --tags --refs "$UPSTREAM" |
            sed -nE 's|.*refs/tags/v([0-9]+\.[0-9]+\.[0-9]+)(-ee)?$|\1|p' | sort -V | tail -n 1)
          test -n "$version"
          proposed=$(git ls-remote --heads origin "bump/$FORGE-$version")
          if [ -z "$proposed" ] && ! grep -qxF "version = \"$version\"" "openapi/$FORGE/pin.toml"; then
            echo "version=$version" >>"$GITHUB_OUTPUT"
          fi

      - name: Bump
        if: steps.release.outputs.version
        env:
          VERSION: ${{ steps.release.outputs.version }}
        run: |
          uv run scripts/pull.py
          status=0
          uv run scripts/bump.py "$FORGE" "$VERSION" --accept >"$RUNNER_TEMP/report.md" || status=$?
          cat "$RUNNER_TEMP/report.md" >>"$GITHUB_STEP_SUMMARY"
          # A break, which has a report, becomes a draft. An error has none, and fails the job.
          test -s "$RUNNER_TEMP/report.md"
          echo "STATUS=$status" >>"$GITHUB_ENV"

      - name: Open a merge request
        if: steps.release.outputs.version
        env:
          VERSION: ${{ steps.release.outputs.version }}
          GH_TOKEN: ${{ github.token }}
        run: |
          git add openapi generated
          if git diff --cached --quiet; then exit 0; fi
          title="Bump the $FORGE API to $VERSION"
          git switch --create "bump/$FORGE-$VERSION"
          git -c user.name="github-actions[bot]" -c user.email="github-actions[bot]@users.noreply.github.com" \
            commit --message "$title"
          git push --set-upstream origin HEAD
          draft=()
          if [ "$STATUS" != 0 ]; then draft=(--draft); fi
          gh pr create --title "$title" --body-file "$RUNNER_TEMP/report.md" "${draft[@]}"
