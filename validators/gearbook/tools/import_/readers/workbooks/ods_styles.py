"""The styles of an .ods workbook, with its number formats written as the codes that a spreadsheet shows."""

import re
from xml.etree.ElementTree import Element

from gearbook.tools.import_.readers.workbooks.styles import Style

NUMBER, OFFICE, STYLE, TABLE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("datastyle", "office", "style", "table", "text")
)
CODES = {
    "scientific-number": "0.00E+00",
    "fraction": "# ?/?",
    "text-content": "@",
    "fill-character": "* ",
    "boolean": "General",
}
MOST_DIGITS = 30


def _quoted(text: str) -> str:
    return '\\"'.join(f'"{piece}"' if piece else "" for piece in text.split('"'))


def _digits(number: Element) -> str:
    places = number.get(f"{NUMBER}decimal-places")
    whole = "0" * min(int(number.get(f"{NUMBER}min-integer-digits", 1)), MOST_DIGITS) or "#"
    factor = float(number.get(f"{NUMBER}display-factor", 1))
    if embedded := "".join(each.text or "" for each in number).strip(" \xa0\u202f,'’"):
        return f"0{_quoted(embedded)}0"
    if places is None and whole == "0" and factor == 1:
        return "General"
    code = whole + ("." + "0" * min(int(places or 0), MOST_DIGITS)).rstrip(".")
    return code if factor == 1 else code + "," * max(1, f"{factor:.0f}".count("000"))


def _section(format: Element) -> str:
    if format.tag == f"{NUMBER}date-style":
        return "yyyy-mm-dd"
    if format.tag == f"{NUMBER}time-style":
        return "h:mm:ss"
    code = ""
    for part in format:
        name, text = part.tag.rpartition("}")[2], part.text or ""
        if name == "number":
            code += _digits(part)
        elif name == "text" and format.tag == f"{NUMBER}percentage-style":
            code += "%".join(map(_quoted, text.split("%")))
        elif name == "text":
            code += _quoted(text)
        elif name == "currency-symbol":
            code += f"[${text}]"
        elif name == "text-properties" and any(key.endswith("}color") for key in part.attrib):
            code += "[Red]"
        else:
            code += CODES.get(name, "")
    return code or '""'


def _own_style(style: Element, codes: dict[str, str]) -> Style:
    settings = {
        key: value for part in style.iterfind(f"{STYLE}text-properties") for key, value in part.items()
    }
    keys = (f"{STYLE}text-line-through-style", f"{STYLE}text-line-through-type")
    lines = [settings[key] for key in keys if key in settings]
    position = settings.get(f"{STYLE}text-position")
    return Style(
        codes.get(style.get(f"{STYLE}data-style-name", "")),
        "none" not in lines if lines else None,
        bool(re.match("super|[1-9]", position)) if position else None,
    )


class Styles:
    """`groups` hold the definitions: the named styles, and then the content's automatic ones."""

    def __init__(self, groups: list[Element]) -> None:
        defined = [each for group in groups for each in group]
        self.formats = {each.get(f"{STYLE}name", ""): each for each in defined if each.tag.startswith(NUMBER)}
        self.codes = {name: self.code(format) for name, format in self.formats.items()}
        self.elements = {
            (each.get(f"{STYLE}family", ""), each.get(key, "")): each
            for key in (f"{STYLE}display-name", f"{STYLE}name")
            for each in defined
            if each.tag == f"{STYLE}style" and each.get(key)
        }
        self.resolved: dict[tuple[str, str], Style] = {}
        self.hidden_tables = {
            each.get(f"{STYLE}name")
            for each in defined
            if any(part.get(f"{TABLE}display") == "false" for part in each)
        }

    def code(self, format: Element) -> str:
        sections = []
        for case in format.iterfind(f"{STYLE}map"):
            condition = case.get(f"{STYLE}condition", "").replace("value()", "").replace("!=", "<>").strip()
            other = self.formats.get(case.get(f"{STYLE}apply-style-name", ""))
            sections.append(f"[{condition}]{'[missing]' if other is None else _section(other)}")
        return ";".join([*sections, _section(format)])

    def element(self, name: str, family: str) -> Element | None:
        return self.elements.get((family, name), self.elements.get(("", name)))

    def named(self, name: str, family: str = "table-cell") -> Style:
        """A style with all that it inherits."""
        if (family, name) not in self.resolved:
            style = self.resolved[family, name] = Style()  # ends a circle of parents
            if (element := self.element(name, family)) is not None:
                parent = self.named(element.get(f"{STYLE}parent-style-name", ""), family)
                style = _own_style(element, self.codes).over(parent)
            self.resolved[family, name] = style
        return self.resolved[family, name]

    def of_rule(self, name: str) -> Style:
        """What conditional formatting lays over a cell: only what differs from the default style."""
        style = self.named(name)
        return Style(
            None if style.code == self.named("Default").code else style.code, style.is_struck or None
        )

    def rules_in(self, name: str) -> list[Style]:
        element = self.element(name, "table-cell")
        cases = [] if element is None else element.findall(f"{STYLE}map")
        return [self.of_rule(case.get(f"{STYLE}apply-style-name", "")) for case in cases]
