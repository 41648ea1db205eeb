# Turns a proposal into a pull request, when a maintainer gives its issue the label `apply`.
# Needs Settings → Actions → General → "Allow GitHub Actions to create and approve pull requests".
name: Apply

on:
  issues:
    types: [labeled]

permissions: {}

jobs:
  # The job that reads the stranger's text can write nothing.
  try:
    name: Try the proposal
    if: github.event.label.name == 'apply'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
@DEFAULTS@    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
@INSTALL@
      - name: Ask whether a maintainer gave the label
        id: who
        env:
          GH_TOKEN: ${{ github.token }}
          SENDER: ${{ github.event.sender.login }}
          SENDER_ID: ${{ github.event.sender.id }}
          AUTHOR_ID: ${{ github.event.issue.user.id }}
          OWNER_ID: ${{ github.event.repository.owner.id }}
        # A label from an issue template counts as its author's doing, so an author must have the right to give labels.
        # The event cannot tell: its author_association hides a private member of an organisation.
        run: |
          mkdir "$RUNNER_TEMP/result"
          refuse() { printf '## Not applied\n\n%s\n' "$1" | tee -a "$GITHUB_STEP_SUMMARY" > "$RUNNER_TEMP/result/answer.md"; }
          may_label='.permission == "admin" or .permission == "write" or .role_name == "triage"'
          if [ "$SENDER_ID" != "$AUTHOR_ID" ] || [ "$SENDER_ID" = "$OWNER_ID" ]; then
            echo maintainer=true >> "$GITHUB_OUTPUT"
          elif ! answer=$(gh api "repos/$GITHUB_REPOSITORY/collaborators/$SENDER/permission" --jq "$may_label"); then
            refuse "The label came from this issue's author, and GitHub did not say whether they are a maintainer."
          elif [ "$answer" = true ]; then
            echo maintainer=true >> "$GITHUB_OUTPUT"
          else
            refuse "The label came from this issue's author, who is not a maintainer of this repository."
          fi
      - name: Apply the text that was labelled, and check every entry
        if: steps.who.outputs.maintainer == 'true'
        # The event has the text as it was then, whatever its author has made of it since.
        run: |
          result="$RUNNER_TEMP/result" problems="$RUNNER_TEMP/problems"
          if ! jq -er '.issue.body // "" | select(test("\\A### Proposal\\s*\\n```"))' "$GITHUB_EVENT_PATH" > "$RUNNER_TEMP/proposal"; then
            echo "This issue does not start as the Proposal form writes it. Send it again from the site." > "$problems"
          elif gearbook apply - --format markdown < "$RUNNER_TEMP/proposal" > "$result/answer.md" 2> "$problems" &&
            gearbook check > "$problems" 2>&1; then
            git add --all catalog
            git diff --cached --binary > "$result/entry.patch"
            exit
          fi
          if [ -s "$problems" ]; then
            { printf '## Not applied\n\n'; head -n 100 "$problems" | sed 's/^/    /'; } > "$result/answer.md"
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: result
          path: ${{ runner.temp }}/result
          overwrite: true
          retention-days: 1

  answer:
    name: Open the pull request, or answer
    needs: try
    if: ${{ !cancelled() && needs.try.result != 'skipped' }}
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
      issues: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        if: needs.try.result == 'success'
        with:
          name: result
          path: ${{ runner.temp }}/result
      - name: Open the pull request, or answer
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          BASE: ${{ github.event.repository.default_branch }}
          ISSUE: ${{ github.event.issue.number }}
          AUTHOR: ${{ github.event.issue.user.login }}
          AUTHOR_ID: ${{ github.event.issue.user.id }}
          CATALOG: @CATALOG@
        run: |
          stop() {
            echo "The proposal was not applied, because [this run]($GITHUB_SERVER_URL/$GH_REPO/actions/runs/$GITHUB_RUN_ID) failed." |
              gh issue comment "$ISSUE" --body-file -
            exit 1
          }
          trap stop ERR
          result="$RUNNER_TEMP/result" branch="proposal/$ISSUE-$GITHUB_RUN_NUMBER-$GITHUB_RUN_ATTEMPT"
          gh issue edit "$ISSUE" --remove-label apply
          [ -s "$result/answer.md" ] || stop
          if [ ! -s "$result/entry.patch" ]; then
            printf '\nTo try again, edit this issue and ask a maintainer to label it once more.\n' |
              cat "$result/answer.md" - | gh issue comment "$ISSUE" --body-file -
            exit
          fi
          git apply --index --whitespace=nowarn "$result/entry.patch"
          file=$(git -c core.quotePath=false diff --cached --name-only --no-renames)
          if [[ $file == *$'\n'* || ! $file =~ ^"$CATALOG"/([^/]+/[^/]+/[^/]+)\.ya?ml$ ]]; then
            echo "::error::The change is not to one entry's file."
            stop
          fi
          title="Apply a proposal for ${BASH_REMATCH[1]}"
          git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --quiet --author "$AUTHOR <$AUTHOR_ID+$AUTHOR@users.noreply.github.com>" --message "$title"
          gh auth setup-git
          git push origin "HEAD:refs/heads/$branch"
          printf 'Proposed by @%s. Closes #%s. Every entry was checked with it.\n\n' "$AUTHOR" "$ISSUE" |
            cat - "$result/answer.md" > "$result/body.md"
          if ! gh pr create --base "$BASE" --head "$branch" --title "$title" --body-file "$result/body.md"; then
            cat - "$result/answer.md" <<END | gh issue comment "$ISSUE" --body-file -
          The change is ready, but the pull request could not be opened. A maintainer can
          [open it by hand]($GITHUB_SERVER_URL/$GH_REPO/compare/$BASE...$branch?expand=1). For next time, turn on
          **Allow GitHub Actions to create and approve pull requests** under **Settings → Actions → General**.

          END
            exit 1
          fi
