import json
import math
import pickle
import re

import claimeven
import numpy as np
import pytest
from claimeven import Game, MatchResult, Outcome, Position, Rules, agents


def leftmost(position):
    return position.legal_moves[0]


def test_matches():
    perfect = claimeven.play_match(claimeven.choose_move, 3, 6)
    assert all(game.outcome == Outcome.WIN for game in perfect.games if game.agent_started)
    assert all(claimeven.Position(game.moves).is_over for game in perfect.games)
    weak = claimeven.play_match(leftmost, 7, 10)
    assert weak == claimeven.play_match(lambda boards: map(leftmost, boards), 7, 10, batched=True)
    assert weak.losses > weak.wins
    cheat = claimeven.play_match(lambda position: 7, 1, 4)
    assert (cheat.losses, [game.forfeited for game in cheat.games]) == (4, [True] * 4)


@pytest.mark.parametrize("rules", [Rules(), Rules(10, 5, 5), Rules(4, 4, 3)], ids=repr)
def test_each_opening_is_played_from_both_sides(rules):
    result = claimeven.play_match(leftmost, 2, 20, openings=True, rules=rules)
    assert result == claimeven.play_match(leftmost, 2, 20, openings=True, rules=rules)
    assert result != claimeven.play_match(leftmost, 2, 20, openings=True, rules=rules, seed=1)
    openings = [game.opening for game in result.games]
    assert openings[::2] == openings[1::2]
    assert len({Position(opening, rules=rules) for opening in openings}) == 10
    assert [game.agent_started for game in result.games] == [True, False] * 10
    for game in result.games:
        end = Position(game.moves, rules=rules)
        outcomes = {None: 0, 1: 1, 2: -1} if game.agent_started else {None: 0, 1: -1, 2: 1}
        assert end.is_over
        assert game.moves.startswith(game.opening)
        assert game.outcome == outcomes[end.winner]


def test_a_long_match_has_enough_openings():
    result = claimeven.play_match(lambda position: -1, 1, 1400, openings=True)
    assert len({game.opening for game in result.games}) == 700


def test_openings_of_your_own():
    result = claimeven.play_match(10, 10, 6, openings=["4455", "44553"])
    assert [game.outcome for game in result.games] == [1, -1, 1, -1, 1, -1]
    assert [len(game.opening) for game in result.games] == [4, 4, 5, 5, 4, 4]


def test_any_two_agents():
    strong = agents.pettingzoo_agent(6)
    result = claimeven.play_match(
        leftmost, opponent=strong, games=20, opponent_layout="pettingzoo", openings=True
    )
    assert (result.level, result.rating, result.rating_interval) == (None, None, None)
    assert result.rating_difference < -200
    assert "Against another agent" in str(result)
    assert claimeven.play_match(leftmost, leftmost, 20, openings=True).score.rate == 0.5


def test_forfeits_of_either_side():
    with pytest.warns(UserWarning, match="logits"):
        result = claimeven.play_match(
            leftmost, lambda boards: [[0.1] * 7] * len(boards), 4, opponent_batched=True
        )
    assert (result.wins, result.forfeits, result.opponent_forfeits) == (4, 0, 4)
    assert "4: a row of 7 values" in str(result)
    result = claimeven.play_match(lambda position: 3.0, 5, 4, openings=["444444"])
    assert (result.forfeits, {game.cause for game in result.games}) == (4, {"a full column"})


def test_a_repeated_game_adds_no_certainty():
    games = [
        Game(str(number), True, Outcome(1 if number < 6 else -1), False) for number in range(8)
    ]
    once, repeated = MatchResult(4, games), MatchResult(4, games * 25)
    assert once.distinct_games == repeated.distinct_games == 8
    assert repeated.interval == pytest.approx(once.score.interval)
    assert repeated.score.interval[0] > repeated.interval[0] + 0.2
    assert repeated.rating_difference == pytest.approx(400 * math.log10(3))
    low, high = MatchResult(4, games + games[:1] * 192).interval
    assert high - low > 0.7
    with pytest.warns(UserWarning, match="only 2 of the 40 games are distinct"):
        claimeven.play_match(leftmost, leftmost_but_once, 40)


@pytest.mark.parametrize(
    ("level", "outcomes", "line"),
    [
        (1, [1, 1, 1, -1] * 10, "Rating: 191 (69 to 313), where levels 1 to 10 have 0 to 1584"),
        (1, [-1] * 40, "Rating: under -407, where levels 1 to 10 have 0 to 1584"),
        (None, [1] * 40, "Rating difference: over +407"),
    ],
)
def test_the_printed_rating(level, outcomes, line):
    games = [Game(str(n), True, Outcome(one), False, opening="4") for n, one in enumerate(outcomes)]
    assert str(MatchResult(level, games)).splitlines()[-1] == line


def leftmost_but_once(position):
    return 6 if position.ply < 2 else leftmost(position)


def test_ratings_are_those_of_the_documented_ladder(root):
    table = (root / "docs" / "playing.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| (\d+) \|.*\| (\d+) \| [\d.]+% \|", table)
    draw = [Game("", True, Outcome.DRAW, False)]
    assert [(level, MatchResult(level, draw).rating) for level in range(1, 11)] == [
        (int(level), int(rating)) for level, rating in rows
    ]


@pytest.mark.parametrize(("level", "other"), [(2, 3), (5, 4), (6, 7)])
def test_a_level_is_rated_near_its_own_rating(level, other):
    own = MatchResult(level, [Game("", True, Outcome.DRAW, False)]).rating
    result = claimeven.play_match(level, other, 200, openings=True)
    low, high = result.rating_interval
    assert low < result.rating < high
    assert abs(result.rating - own) < 90
    assert result.distinct_games > 190


@pytest.mark.parametrize("games", [0, 10])
def test_a_result_exports_and_pickles(games):
    result = claimeven.play_match(lambda position: 7, 3, games, openings=True)
    exported = json.loads(json.dumps(result.to_dict(), allow_nan=False))
    assert (exported["forfeits"], exported["interval"]) == (games, list(result.interval))
    assert exported["rating_interval"][0] is None
    assert (exported["rating"] is None) == (games == 0)
    assert [row["outcome"] for row in result.to_records()] == ["loss"] * games
    assert pickle.loads(pickle.dumps(result)).to_dict() == exported


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"level": None}, "level or as opponent"),
        ({"opponent": leftmost}, "level or as opponent"),
        ({"level": 11}, "level must be 1 to 10"),
        ({"level": "random"}, "or a function from a position to a column, not str"),
        ({"openings": np.True_, "games": 5}, "must be even"),
        ({"openings": 50}, "True or some positions"),
        ({"openings": []}, "at least one"),
        ({"openings": ["44", "1212121"]}, "index 1 is a finished game"),
        ({"openings": ["44", Position(rules=Rules(8, 7))]}, "index 1 has other rules"),
    ],
)
def test_bad_options(options, words):
    with pytest.raises((claimeven.Error, TypeError), match=words):
        claimeven.play_match(leftmost, **{"level": 1, **options})
