import re


def test_a_game_lists_all_and_a_pack_only_those_that_extend_it_directly(starter):
    for number, base in enumerate(["example", "pack-0", "pack-1", "pack-2", "pack-3"]):
        starter.game(f"pack-{number}", extends=base)
        if number > 1:
            starter.write(f"catalog/pack-{number}/gear/rod-{number}.yaml", f"name: Rod {number}\nweight: 1\n")
    assert starter.run("build").exit_code == 0

    def found(pattern, address):
        return "".join(sorted(set(re.findall(pattern, starter.read(f"build/site/{address}/index.html")))))

    games = ["example", *(f"pack-{number}" for number in range(5))]
    assert [found(r"Rod (\d)", f"{game}/gear") for game in games] == ["234", "", "2", "23", "34", "4"]
    assert [found(r"<h2><a [^>]*>Pack-(\d)", game) for game in games] == ["01234", "1", "2", "3", "4", ""]
