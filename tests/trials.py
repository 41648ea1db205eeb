"""Many entries tried on a shipped game in one load: each is alone in an optional pack of its own."""

from scratch import Project


class Trials:
    """`files` are each a kind and the text of an entry, by which its result is then asked for."""

    def __init__(self, tmp_path_factory, base, files):
        project = Project(tmp_path_factory.mktemp("trials"))
        self._packs = {file: f"trial-{n}" for n, file in enumerate(files)}
        for (kind, text), pack in self._packs.items():
            project.game(pack, extends=base, more="optional: true\n")
            project.write(f"catalog/{pack}/{kind}/trial.yaml", text + "\n")
        self._catalog = project.load()
        own = {f"catalog/{pack}/{kind}/trial.yaml" for (kind, _), pack in self._packs.items()}
        assert {problem.file for problem in self._catalog.problems} <= own

    def problems(self, kind, text):
        start = f"catalog/{self._packs[kind, text]}/"
        return [problem for problem in self._catalog.problems if problem.file.startswith(start)]

    def rules(self, kind, text):
        return [problem.rule for problem in self.problems(kind, text)]

    def stats(self, kind, text):
        """Its fields and its derived stats."""
        pack = self._packs[kind, text]
        catalog = self._catalog.with_pack(pack)
        entry = catalog.entries[f"{pack}/{kind}/trial"]
        return entry.fields | catalog.derived(entry)

    def assert_near_miss(self, kind, wrong, right, place, words):
        """The wrong text has one problem, at a rule, line and column, and the right one has none."""
        [problem] = self.problems(kind, wrong)
        assert (problem.rule, problem.line, problem.column) == place
        assert words in f"{problem.message} {problem.help}"
        assert self.problems(kind, right) == []


def variant(base, modifiers):
    """The file of an entry that is based on `KIND/NAME`, with these modifiers."""
    kind, name = base.split("/")
    return kind, f"name: Trial\nbased_on: {name}\nwith: [{modifiers}]"
