"""Break a seeded sample of the source, one place at a time, and list what no test catches."""

import argparse
import os
import random
import shutil
import tempfile
from collections import Counter
from importlib.util import cache_from_source
from pathlib import Path

from breaks import breaks_in
from running import fails, survey

ROOT = Path(__file__).resolve().parents[2]
BUILT_IN = "tests/rules/referee/test_built_in.py"
FIRST_FILES = 3


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("area", help="sim, a game such as dark_age, or a folder or file in one")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=100, help="breaks to try; 0 for coverage")
    asked = parser.parse_args()
    area = Path(asked.area if asked.area.startswith("sim") else f"rules/{asked.area}")
    if not (ROOT / area).exists():
        parser.error(f"there is no {area}")
    os.chdir(ROOT)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with tempfile.TemporaryDirectory() as folder:
        measure(Path(folder).resolve(), area, asked.seed, asked.count)


def measure(copy, area, seed, count):
    package = copy_package(copy)
    sources = sorted((package / area).rglob("*.py")) or [package / area]
    covered, seconds = survey(copy, sources, tests_of(area))
    covered.report(show_missing=True, skip_covered=True)
    every = [found for file in sources for found in breaks_in(file)]
    sample = random.Random(seed).sample(every, min(count, len(every)))
    caught = 0
    for one in sample:
        rounds = in_rounds(likely_tests(one, covered.get_data(), seconds), seconds)
        source = one.file.read_text("utf-8")
        broken = one.applied_to(source)
        rewrite(one.file, broken)
        if any(fails(copy, some, sum(map(seconds.get, some))) for some in rounds):
            caught += 1
        else:
            print(f"\n{one.file.relative_to(package)}:{one.line} passes")
            for sign, text in (("-", source), ("+", broken)):
                print(f"  {sign} {text.splitlines()[one.line - 1].strip()}", flush=True)
        rewrite(one.file, source)
    print(f"\n{area}, seed {seed}: caught {caught} of {len(sample)}, drawn from {len(every)}.")


def copy_package(copy):
    """The checkout itself is never broken."""
    package = shutil.copytree("app", copy / "basecontact")
    for part in ("assets", "render", "rules", "sim"):
        shutil.copytree(part, package / part)
    return package


def tests_of(area):
    """The pinned seeds in tests/promises are left out: they hold our own output."""
    if area.parts[0] == "sim":
        return ["tests/sim", "tests/rules/sandbox", "tests/app/test_geometry.py", BUILT_IN]
    return [f"tests/rules/{area.parts[1]}", BUILT_IN]


def likely_tests(one, data, seconds):
    """The tests that could notice a break, the likeliest files first."""
    by_line = data.contexts_by_lineno(str(one.file))
    lines = by_line if one.on_import else one.statement
    reaching = {test for line in lines for test in by_line.get(line, ()) if test}
    reached, sizes = Counter(map(file_of, reaching)), Counter(map(file_of, seconds))

    def rank(test):
        file = file_of(test)
        share = reached[file] / sizes[file]
        return one.file.stem not in file, -share, file, seconds[test], test

    return sorted(seconds if one.on_import else reaching, key=rank)


def in_rounds(likely, every):
    """Most breaks fail in the first few files, and collecting the others would take longer.

    The unlikely tests come last, since coverage credits a cached function to its first caller.
    """
    first = list(dict.fromkeys(map(file_of, likely)))[:FIRST_FILES]
    early = [test for test in likely if file_of(test) in first]
    unlikely = sorted(set(every) - set(likely))
    return [some for some in (early, likely[len(early) :] + unlikely) if some]


def file_of(test):
    return test.split("::")[0]


def rewrite(file, source):
    """Bytecode is checked by size and by the second, and a break may change neither."""
    file.write_text(source, "utf-8")
    Path(cache_from_source(file)).unlink(missing_ok=True)


if __name__ == "__main__":
    main()
