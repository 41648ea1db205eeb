"""A file schema as plain JSON that stands alone, for editors and other validators."""

from typing import Any

from gearbook.core.schema.file_schema import Schema
from gearbook.core.schema.parts import as_json
from gearbook.core.schema.schema_files import DRAFT


def portable(schema: Schema) -> dict[str, Any]:
    return {"$schema": DRAFT} | as_json(schema.for_file({"based_on": ""}).file_schema)
