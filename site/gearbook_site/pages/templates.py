"""The theme's templates, with the functions that all of them may call."""

from functools import cache
from pathlib import Path
from typing import ClassVar

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket, BytecodeCache
from markupsafe import Markup, escape

from gearbook.core.model.bundles import lot
from gearbook.display import origins
from gearbook.display.columns import on_paper
from gearbook.display.examples import worked_example
from gearbook.display.modifiers import modifier_effects
from gearbook.display.traits import traits
from gearbook.tools.export.pictures import versions
from gearbook_site.addresses import file_link, form_link, page_link
from gearbook_site.packs.choices import union
from gearbook_site.pages.colours import accent

THEME = Path(__file__).parents[1] / "theme"


class _Compiled(BytecodeCache):
    """Keeps compiled templates from one build to the next."""

    code: ClassVar[dict[str, bytes]] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self.code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.code[bucket.key] = bucket.bytecode_to_string()


def environment() -> Environment:
    made = Environment(
        loader=FileSystemLoader(THEME),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_Compiled(),
    )
    # JSON is full of double quotes, which would each take five characters.
    made.filters["in_single_quotes"] = lambda text: Markup(str(escape(text)).replace("&#34;", '"'))
    made.globals |= {"page_link": page_link, "file_link": file_link, "accent": cache(accent)}
    made.globals |= {
        "origins": origins,
        "traits": traits,
        "worked_example": worked_example,
        "form_link": form_link,
    }
    made.globals |= {"versions": versions, "on_paper": on_paper, "modifier_effects": modifier_effects}
    made.globals["lot"] = lot
    made.filters["union"] = union
    return made
