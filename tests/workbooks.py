"""Small workbooks, written as XML."""

import io
import re
import zipfile

USUAL = (
    "http://schemas.openxmlformats.org/spreadsheetml/2006/main",
    "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
)
STRICT = (
    "http://purl.oclc.org/ooxml/spreadsheetml/main",
    "http://purl.oclc.org/ooxml/officeDocument/relationships",
)


def zipped(parts):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, text in parts.items():
            archive.writestr(path, text)
    return stream.getvalue()


def unzipped(book):
    archive = zipfile.ZipFile(io.BytesIO(book))
    return {path: archive.read(path).decode() for path in archive.namelist()}


def edited(book, *changes):
    """The workbook with each pattern replaced in the parts that have it."""
    parts = unzipped(book)
    for pattern, new in changes:
        assert any(re.search(pattern, text) for text in parts.values()), pattern
        parts = {path: re.sub(pattern, new, text) for path, text in parts.items()}
    return zipped(parts)


def xlsx(heading, string, styles="", spaces=USUAL):
    """Rope, with one shared string under one heading."""
    main, related = spaces

    def links(**paths):
        each = (f'<Relationship Id="{k}" Type="{related}/{k}" Target="{v}"/>' for k, v in paths.items())
        return f"<Relationships>{''.join(each)}</Relationships>"

    strings = ["<t>Name</t>", f"<t>{heading}</t>", "<t>Rope</t>", string]
    rows = "".join(f'<row><c t="s"><v>{n}</v></c><c t="s"><v>{n + 1}</v></c></row>' for n in (0, 2))
    sheets = f'<sheets xmlns:r="{related}"><sheet name="Gear" r:id="worksheet"/></sheets>'
    return zipped(
        {
            "_rels/.rels": links(officeDocument="xl/book.xml"),
            "xl/_rels/book.xml.rels": links(worksheet="/xl/a.xml", sharedStrings="b.xml", styles="c.xml"),
            "xl/book.xml": f'<workbook xmlns="{main}">{sheets}</workbook>',
            "xl/a.xml": f'<worksheet xmlns="{main}"><sheetData>{rows}</sheetData></worksheet>',
            "xl/b.xml": f'<sst xmlns="{main}"><si>{"</si><si>".join(strings)}</si></sst>',
            "xl/c.xml": f'<styleSheet xmlns="{main}">{styles}</styleSheet>',
        }
    )


def cell(text, attributes='office:value-type="string"'):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def number(value, shows, type="float", more=""):
    return cell(shows, f'office:value-type="{type}" office:value="{value}" {more}')


def row(*cells, repeats=1):
    inside = "".join(each if each.startswith("<table") else cell(each) for each in cells)
    return f'<table:table-row table:number-rows-repeated="{repeats}">{inside}</table:table-row>'


def ods(*rows, styles="", named=""):
    """These rows, beside a hidden sheet. `styles` are automatic ones, and `named` those of styles.xml."""
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "style", "table", "text")
    )
    spaces += ' xmlns:number="urn:oasis:names:tc:opendocument:xmlns:datastyle:1.0"'
    spaces += ' xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'
    content = f"""<office:document-content {spaces}><office:automatic-styles>
      <style:style style:name="up"><style:text-properties style:text-position="33% 58%"/></style:style>
      <style:style style:name="off"><style:table-properties table:display="false"/></style:style>
      {styles}</office:automatic-styles><office:body><office:spreadsheet>
      <table:table table:name="Old" table:style-name="off">{row("Name", "Size")}</table:table>
      <table:table table:name="List">{"".join(rows)}</table:table>
      </office:spreadsheet></office:body></office:document-content>"""
    named = (
        f"<office:document-styles {spaces}><office:styles>{named}</office:styles></office:document-styles>"
    )
    return zipped({"content.xml": content, "styles.xml": named})
