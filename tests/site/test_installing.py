import os
import subprocess
import sys

from scratch import REPO


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def test_a_wheel_in_a_clean_environment_builds_the_shipped_catalog(tmp_path, shipped):
    # The wheel is made from the sdist, so this shows that both are whole.
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path / "dist", REPO)
    [wheel] = (tmp_path / "dist").glob("*.whl")
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "clean")
    scripts = tmp_path / "clean" / ("Scripts" if os.name == "nt" else "bin")
    run(sys.executable, "-m", "pip", "--python", tmp_path / "clean", "install", "--no-compile", wheel)
    (elsewhere := tmp_path / "elsewhere").mkdir()
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    done = run(scripts / "gearbook", "build", cwd=elsewhere, env=clean)

    assert "this uses the catalog shipped with Gearbook" in done.stderr
    site = elsewhere / "build/site"
    assert all((site / id / "index.html").is_file() for id in shipped.entries)
    for file in (
        "_manual/site/index.html",
        "_assets/site.css",
        "_assets/pages/frame/main.js",
        "_search/index.json",
    ):
        assert (site / file).stat().st_size
