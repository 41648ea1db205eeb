"""Random formulas for the game in `delve.py`: mostly sensible, with a slip now and then."""

import re

FORMS = {
    "N": [
        *re.findall(r"\S+", "0 1 2 3 7 100 0.1 2.5 1.15 weight price hands armor slots größe"),
        *["(N + N)", "(N - N)", "(N * N)", "(N / N)", "(N // N)", "(N % N)", "(N ** N)", "(-N)"] * 2,
        *["min(N, N)", "max(L)", "sum(L)", "abs(N)", "floor(N)", "ceil(N)", "round(N)", "round(N, N)"],
        *["len(L)", "len(T)", "(N if B else N)", "default(N, N)", "L[N]", "index(L, N)", "(N or N)"],
        *["D.min", "D.max", "D.mean", "amount('5 sp')", "table('grades').cap", "edges[N].bonus"],
        *["row('grades', grade=T).factor", "ask('hit', roll=N, armor=N, grade=(T + '')).damage"],
        *["ask('hit', entry=entry, roll=N).damage", "value_of(traits[N])", "count_of(traits[0])"],
        "sum(roll.total * roll.chance for roll in rolls(L, 3, best=N))",
        "rolls([1], 10 ** (N * 10))[0].total",
        *[
            "first(L)",
            "first(x for x in L if x > N)",
            "count(L)",
            "count(L, N)",
            "count(x > N for x in L)",
            "record(a=N, b=T).a",
        ],
        "best([record(a=x % 3, b=x) for x in L], by='a').b",
        "rolls([1, 2, 2, 4], N, worst=2)[0].chance",
    ],
    "B": [
        *["true", "false", "cursed", "(N < N)", "(N == N)", "(N <= N < N)", "(T > T)", "(T != T + '')"],
        *["(not B)", "(B and B)", "(B or B)", "known(N)", "has(traits, 'big')", "(N in L)", "same(T, T)"],
        *["any(x > N for x in L)", "all(L)", "(L == L)", "(D == D)", "has(text(T), T)", "(N != null)"],
    ],
    "T": [
        *["'keen'", "'Two-handed'", "'two handed'", "''", "'d6 é'", "name", "class", "damage", "tags[N]"],
        *[
            "text(N)",
            "text(L)",
            "text(D)",
            "text(B)",
            "(T + T)",
            "join(L, T)",
            "plural(N, T)",
            "kind_of(entry)",
        ],
        *["split(T, T)[0]", "text(traits)", "text(sorted(edges, by='type'))", "text(unique([T, T, N, B]))"],
    ],
    "L": [
        *[
            "[]",
            "[N]",
            "[N, N, N]",
            "range(N)",
            "range(N, N, N)",
            "(L + L)",
            "sorted(L, reverse=B)",
            "unique(L)",
        ],
        *[
            "[x * N for x in L if B]",
            "[len(earlier(x)) + y for x in L for y in L]",
            "column('grades', 'factor')",
        ],
    ],
    "D": ["dice(damage)", "dice('d6')", "dice('2d8-1')", "dice('4dF+d%')", "(D + N)", "(D - D)", "(N + D)"],
}
STYLES = ["N", "N:sign", "N:chance", "N:fraction", "N:money", "T:title", "L:and", "L:or", "L:typed", "D", "B"]


def formula(chance, sort="", depth=3, grammar=FORMS):
    if not sort or chance.random() < 0.02:
        sort = chance.choice(list(grammar))
    forms = grammar[sort]
    simple = [form for form in forms if not holes(form)]
    form = chance.choice(forms if depth else simple)
    for start in holes(form)[::-1]:
        form = form[:start] + formula(chance, form[start], depth - 1, grammar) + form[start + 1 :]
    return form


def holes(form):
    padded = f" {form} "
    return [
        place
        for place, letter in enumerate(form)
        if letter in FORMS and not (padded[place] + padded[place + 2]).strip(" ()[],.:=-")
    ]


def sentence(chance):
    blanks = (chance.choice(STYLES) for _ in range(2))
    return " and ".join(f"{{{formula(chance, blank[0], 2)}{blank[1:]}}}" for blank in blanks)
