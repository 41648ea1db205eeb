import io

import openpyxl
import pytest

from scratch import Project

TEXT = {"type": "string"}
FIELDS = {
    "size": {"enum": ["small", "very-large"], "x-labels": {"very-large": "Huge"}},
    "price": TEXT | {"x-measure": "money"},
    "weight": {"type": "number", "minimum": 0, "x-unit": "lb"},
    "capacity": {"type": "integer"},
    "charges": {"type": "integer", "x-at-most": "capacity"},
    "odds": {"type": "number", "x-percent": True},
    "damage": TEXT | {"format": "dice"},
    "range": TEXT,
    "magic": {"type": "boolean", "title": "Is Enchanted"},
    "notes": {"type": "array", "items": TEXT},
    "levels": {"type": "array", "items": {"type": "integer"}},
    "hits": {
        "type": "array",
        "items": {"type": "object", "properties": {"die": TEXT, "at": {"type": "integer"}}},
    },
    "traits": {"type": "array", "items": TEXT | {"x-ref": "traits"}},
    "contents": {"type": "array", "items": TEXT | {"x-ref": "gear", "x-counts": True}},
}


class Importer(Project):
    def load_sheet(self, sheet, *options, to="trial/gear"):
        """Import text, bytes, or a workbook's rows by the title of their sheet."""
        if isinstance(sheet, dict):
            sheet = self.workbook(sheet)
        self.write("sheet", sheet if isinstance(sheet, bytes) else sheet.encode())
        return self.run("import", "sheet", to, *options)

    def workbook(self, sheets, change=lambda page: None):
        book, stream = openpyxl.Workbook(), io.BytesIO()
        book.remove(book.active)
        for title, rows in sheets.items():
            page = book.create_sheet(title)
            for row in rows:
                page.append(row)
            change(page)
        book.save(stream)
        return stream.getvalue()

    def imported(self, sheet, *options, to="trial/gear"):
        """The fields of the kind's entries by NAME, after an import that must leave nothing to report."""
        result = self.load_sheet(sheet, *options, to=to)
        assert result.exit_code == 0, result.output
        catalog = self.load()
        assert catalog.problems == []
        return {
            entry.slug: entry.fields for entry in catalog.entries.values() if entry.id.startswith(f"{to}/")
        }

    def refused(self, sheet, *options, to="trial/gear", status=1):
        """What an import says that must fail and write nothing."""
        before = self.files()
        result = self.load_sheet(sheet, *options, to=to)
        assert (result.exit_code, self.files()) == (status, before), result.output
        return result.stderr

    def files(self):
        return {path: path.read_bytes() for path in self.root.glob("*/**/*") if path.is_file()}


@pytest.fixture
def empty(tmp_path):
    return Importer(tmp_path / "project")


@pytest.fixture
def trial(empty):
    empty.game(
        more="units:\n  money: {gp: 1, sp: 1/10}\n",
        gear={"type": "object", "additionalProperties": False, "properties": FIELDS},
        traits={"type": "object"},
    )
    empty.write("catalog/trial/traits/light.yaml", "name: Light\n")
    empty.write("catalog/trial/traits/big.yaml", "name: Two-Handed\nexcludes: [light]\n")
    empty.write("catalog/trial/traits/thrown.yaml", "name: Thrown\ntakes: text\n")
    return empty
