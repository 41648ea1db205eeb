"""A file schema as plain JSON that stands alone, for editors and other validators."""

from typing import Any

from gearbook.core.file_schema import Schema
from gearbook.core.schemas import DRAFT
from gearbook.core.subschemas import as_json


def portable(schema: Schema) -> dict[str, Any]:
    return {"$schema": DRAFT} | as_json(schema.file_schema)
