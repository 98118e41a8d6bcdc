import json
import os
import subprocess
from pathlib import Path

import pytest
from conftest import SITE

ROOT = SITE.parents[1]


def in_node(body, data=None):
    script = f"""
      import {{ readFileSync }} from "node:fs";
      import {{ load }} from "{(SITE / "claimeven" / "index.js").as_uri()}";
      const claimeven = await load();
      const solver = claimeven.createSolver();
      const data = JSON.parse(readFileSync(0, "utf8"));
      console.log(JSON.stringify({body}));
    """
    command = ["node", "--input-type=module", "--eval", script]
    return json.loads(
        subprocess.run(
            command, input=json.dumps(data), stdout=subprocess.PIPE, text=True, check=True
        ).stdout
    )


@pytest.mark.parametrize("folder", [ROOT / "data", os.environ.get("CLAIMEVEN_STANDARD_SETS")])
def test_the_scores_of_the_six_sets(folder):
    if not folder:
        pytest.skip("set CLAIMEVEN_STANDARD_SETS to the public sets' folder")
    words = [word for path in Path(folder).glob("*-*.txt") for word in path.read_text().split()]
    assert len(words) > 10_000
    assert in_node("data.map(solver.solve)", words[::2]) == list(map(int, words[1::2]))


def test_each_call_agrees_with_the_native_command():
    def native(*arguments, stdin=""):
        command = [ROOT / "build" / "claimeven", *arguments]
        return subprocess.run(
            command, input=stdin, capture_output=True, text=True, check=True
        ).stdout

    game = "4453623221"
    analysis, review, columns = in_node(
        "[solver.analyze(data), solver.review(data), Array.from({ length: 10 }, (_, index) =>"
        " solver.chooseMove(data, { level: index + 1, seed: 2 ** 40 + 2 ** 31 }).column + 1)]",
        game,
    )
    expected = json.loads(native("analyze", "--json", game))
    assert analysis["scores"] == expected["scores"]
    assert analysis["movesToEnd"] == [move["moves_to_end"] for move in expected["columns"]]
    assert len(analysis["bestLine"]) == expected["plies_to_end"]
    for move, other in zip(
        review["moves"], json.loads(native("review", "--json", game))["moves"], strict=True
    ):
        assert (move["score"], move["bestScore"], move["verdict"]) == (
            other["score"],
            other["best_score"],
            other["verdict"],
        )
        assert len(move["refutation"]) == len(other["refutation"])
    seed = f"--seed={2**40 + 2**31}"
    assert columns == [
        int(native("move", f"--level={level}", seed, stdin=game).split()[1])
        for level in range(1, 11)
    ]


def test_bad_input_throws():
    calls = '[() => solver.solve("4444444"), () => solver.solve([1.5]), () => solver.solve(null),'
    calls += ' () => solver.chooseMove("4343434"), () => solver.chooseMove("", { level: 0 })]'
    statuses = in_node(
        calls + ".map((call) => { try { call(); } catch (error) { return error.status; } })"
    )
    assert statuses == [4, 3, 1, 5, 13]


def test_the_download_is_at_most_5_mb():
    assert sum(path.stat().st_size for path in SITE.rglob("*") if path.is_file()) <= 5_000_000
