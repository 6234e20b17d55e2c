import re
from pathlib import Path

import basecontact
from basecontact.report import report

ROOT = Path(__file__).parents[2]


def block(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1]


def test_the_readme_shows_the_real_output(tmp_path):
    (tmp_path / "blast.yaml").write_text(block("README.md", "yaml"), "utf-8")
    assert report(basecontact.resolve(tmp_path / "blast.yaml")) + "\n" == block("README.md", "text")


def test_the_python_example_runs(capsys):
    exec(block("docs/commands.md", "python"))
    assert capsys.readouterr().out.startswith("kicker hits brute")


def test_the_lesson_example_works(cli):
    assert cli("test", "mine.yaml", mine=block("docs/lessons.md", "yaml")).code == 0


def test_the_board_example_loads(tmp_path):
    text = "game: warhammer-quest\n" + block("docs/games/warhammer-quest.md", "yaml")
    (tmp_path / "board.yaml").write_text(text, "utf-8")
    assert basecontact.load(tmp_path / "board.yaml").opening[0].board.wall_between((2, 0), (3, 0))
