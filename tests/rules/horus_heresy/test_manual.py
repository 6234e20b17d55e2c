import re
from pathlib import Path

import pytest

import basecontact

PAGES = Path(__file__).parents[3] / "docs" / "games"


@pytest.mark.parametrize("page", ["horus-heresy.md", "horus-heresy-movement.md"])
def test_the_first_example_gives_the_verdict_that_is_shown(page, tmp_path):
    text = (PAGES / page).read_text("utf-8")
    typed, shown = (
        re.search(f"```{kind}\n(.*?)```", text, re.DOTALL)[1] for kind in ("yaml", "text")
    )
    (tmp_path / "example.yaml").write_text(typed, "utf-8")
    assert basecontact.resolve(tmp_path / "example.yaml").outcome.split() == shown.split()
