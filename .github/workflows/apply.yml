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
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install Gearbook
        run: python -m pip install .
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
          CATALOG: catalog
          # Prints the entry's id, if the patch is to that entry, its stand-ins and its picture, and to nothing else.
          # The other job read a stranger's text, so who amends or shows what is taken from the repository.
          CHECK_PATCH: |
            import functools, os, pathlib, re, subprocess, sys

            CATALOG = os.environ["CATALOG"]
            NAME = r"(?:[a-z0-9-]|[^\x00-\x7f])+"
            PLACE = re.compile(rf"{re.escape(CATALOG)}/({NAME})/({NAME})/([^/]+)")


            def git(*words):
                return subprocess.run(["git", *words], capture_output=True, check=True).stdout


            def require(is_met, fault):
                if not is_met:
                    sys.exit(f"::error::The patch {fault}.")


            raw = git("diff", "--cached", "--raw", "--no-renames", "--no-abbrev", "-z").decode().split("\0")
            changes = {file: about.split() for about, file in zip(raw[0::2], raw[1::2])}
            status = {file: about[-1] for file, about in changes.items()}


            @functools.cache
            def before(file):
                return pathlib.Path(file).read_bytes() if os.path.isfile(file) else b""


            def after(file):
                if file not in changes:
                    return before(file)
                return b"" if status[file] == "D" else git("cat-file", "blob", changes[file][3])


            def text(content):
                return content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace")


            def values(content, key):
                """A top-level field's value, or its items, where it is typed in one of the usual ways."""
                found = re.search(rf"""(?m)^(?:\{{(?:.*,)? *)?["']?{key}["']?:(.*(?:\n[ -].*)*)""", text(content))
                items = re.split(r"(?m)[\n,\[\]{}]|^ *- |(?<!\S)#.*", found[1]) if found else []
                return [item.strip(" \t\r\"'") for item in items if item.strip()]


            def value(content, key):
                return next(iter(values(content, key)), "")


            def name_of(file):
                return re.sub(r"\.ya?ml$", "", file.rpartition("/")[2])


            def lineage(game):
                games = []
                while game and game not in games:
                    games.append(game)
                    game = value(before(f"{CATALOG}/{game}/game.yaml"), "extends")
                return games


            def stands_in_for(file, entry):
                """Whether it is a `fills_gaps` pack's amendment of the entry, or of a variant of that."""
                (pack, kind, _), (game, its_kind, _) = PLACE.fullmatch(file).groups(), PLACE.fullmatch(entry).groups()
                amends, beneath = value(before(file), "amends"), lineage(pack)[1:]
                fills_gaps = value(before(f"{CATALOG}/{pack}/game.yaml"), "fills_gaps").lower() in ("true", "yes")
                if amends.count("/") == 2:  # a pack between the two may come with Gearbook
                    beneath.append(amends.split("/")[0])
                if not (fills_gaps and amends and kind == its_kind and game in beneath):
                    return False
                own = before(entry) or after(entry)
                wanted = {name_of(name) for name in (value(own, "amends") or entry, *values(before(entry), "formerly"))}
                names = [name_of(amends)]
                for name in names:
                    files = (f"{CATALOG}/{each}/{kind}/{name}.{end}" for each in beneath for end in ("yaml", "yml"))
                    names += {name_of(value(before(each), "based_on")) for each in files} - {"", *names}
                return not wanted.isdisjoint(names)


            def only_loses_words(file):
                old, new = (set(re.findall(r"\w+", text(version(file)))) for version in (before, after))
                return new <= old | {"adds"} and value(after(file), "amends") == value(before(file), "amends")


            def picture_of(file, version):
                return f"{os.path.dirname(file)}/{value(version(file), 'image')}"


            def shown_by(picture):
                """The files of its game that show a picture, with the patch."""
                game, kind, name = PLACE.fullmatch(picture).groups()
                files = {str(path) for path in pathlib.Path(CATALOG, game).rglob("*.y*ml")} | {*changes}
                for file in (each for each in files if each.startswith(f"{CATALOG}/{game}/") and each.endswith("ml")):
                    is_beside = os.path.dirname(file) == os.path.dirname(picture)
                    ways = [f"../{kind}/", "./", ""] if is_beside else [f"../{kind}/"]
                    words = text(after(file)).replace("%20", " ")
                    if picture_of(file, after) == picture or any(f"]({way}{name})" in words for way in ways):
                        yield file


            def belongs_to(file, entry):
                if file == entry:
                    return status[file] != "D"
                if file.endswith((".yaml", ".yml")):
                    return stands_in_for(file, entry) and (status[file] == "D" or only_loses_words(file))
                if status[file] == "D":
                    owners = (each for each in (entry, *changes) if each.endswith((".yaml", ".yml")))
                    is_picture = re.search(r"(?i)\.(png|jpe?g|webp)$", file)
                    return is_picture and any(picture_of(each, before) == file for each in owners) and not [*shown_by(file)]
                is_named = re.fullmatch(rf"{re.escape(name_of(entry))}(-[0-9]+)?\.webp", os.path.basename(file))
                is_webp = re.match(rb"(?s)RIFF....WEBP", after(file)) and len(after(file)) <= 5_000_000
                is_new = status[file] == "A"
                return is_named and is_webp and is_new and [*shown_by(file)] == [entry] and picture_of(entry, after) == file


            for file, (old_mode, new_mode, *_) in changes.items():
                require(file.isprintable() and PLACE.fullmatch(file), "has a file outside the folders of entries")
                modes = {old_mode.lstrip(":"), new_mode} - {"000000"}
                is_plain = modes == {"100644"} or (modes == {"100755"} and status[file] != "A")
                require(is_plain, "has a link, or changes a file's mode")

            entries = [file for file in changes if re.fullmatch(rf"{NAME}\.ya?ml", os.path.basename(file))]
            entry = next((each for each in entries if all(belongs_to(file, each) for file in changes)), None)
            require(entry, "is not to one entry, its stand-ins and its picture")
            print("/".join([*PLACE.fullmatch(entry).groups()[:2], name_of(entry)]))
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
          # The patch goes to the index alone, so the files on disk are still those of the repository.
          git apply --cached --whitespace=nowarn "$result/entry.patch"
          entry=$(python3 -I -X utf8 -c "$CHECK_PATCH")
          title="Apply a proposal for $entry"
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
