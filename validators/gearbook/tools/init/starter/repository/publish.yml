# Needs Settings → Pages → Source set to "GitHub Actions".
# A Pages site is public, so a repository that is not needs the variable GEARBOOK_PUBLIC_SITE set to true.
name: Publish

on:
  push:
    branches: [@BRANCH@]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  decide:
    name: Ask whether the site may be public
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: read
    outputs:
      publish: ${{ steps.decide.outputs.publish }}
    steps:
      - id: decide
        env:
          GH_TOKEN: ${{ github.token }}
          PUBLIC_SITE: ${{ vars.GEARBOOK_PUBLIC_SITE }}
        # GitHub is asked, because a run that is repeated has the event as it was the first time.
        run: |
          say() { printf '## Not published\n\n%s\n' "$*" >> "$GITHUB_STEP_SUMMARY"; echo "::notice::$*"; }
          if [ "$GITHUB_REF" != refs/heads/@BRANCH@ ]; then
            say "Only the branch @BRANCH@ is published."
          elif [ "${PUBLIC_SITE,,}" = true ]; then
            echo publish=true >> "$GITHUB_OUTPUT"
          elif ! visibility=$(gh api "repos/$GITHUB_REPOSITORY" --jq .visibility); then
            say "GitHub did not say whether this repository is public. Run this again."
            exit 1
          elif [ "$visibility" = public ]; then
            echo publish=true >> "$GITHUB_OUTPUT"
          else
            say "This repository is not public, but anyone could read its site on Pages. To publish it all the same," \
              "set the repository variable GEARBOOK_PUBLIC_SITE to true, under Settings → Secrets and variables → Actions," \
              "and run this again. A site that was published before stays up until you unpublish it, under Settings → Pages."
          fi

  build:
    name: Build the site
    needs: decide
    if: needs.decide.outputs.publish == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: read
@DEFAULTS@    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
@INSTALL@
      - name: Ask for the site's address
        id: pages
        uses: actions/configure-pages@v6
      - name: Build the site
        run: gearbook build
        env:
          GEARBOOK_REPO_URL: ${{ github.server_url }}/${{ github.repository }}
          GEARBOOK_SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: @SITE@

  deploy:
    name: Publish to Pages
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
