"""Schemas that several tests share."""

TEXT, WHOLE = {"type": "string"}, {"type": "integer"}


def closed(required=(), **fields):
    return {"type": "object", "required": list(required), "additionalProperties": False, "properties": fields}


def list_of(item, **more):
    return {"type": "array", "items": item} | more


GEAR = {"title": "Gear"} | closed(
    maker=TEXT,
    ammo=WHOLE | {"minimum": 0},
    bonus=WHOLE,
    weight={"type": "number", "minimum": 0},
    grip={"enum": ["one-handed", "two-handed"]},
    rare={"type": "boolean"},
    ranges=list_of(WHOLE),
    tags=list_of(TEXT),
    free={},
    stats=closed(reach=WHOLE, edge=TEXT),
    damage=list_of(closed(["type", "die"], type={"enum": ["fire", "ice"]}, die=TEXT | {"format": "dice"})),
)


def told(problem):
    return f"{problem['message']} {problem['help']}"


def places(problems):
    return [(problem["rule"], problem["line"], problem["column"]) for problem in problems]
