import itertools
import json
import math
import pickle
import random
import re

import claimeven
import numpy as np
import pytest
from claimeven import Game, MatchResult, Outcome, Position, Rules, Share, _ladder, agents


def leftmost(position):
    return position.legal_moves[0]


def rightmost(position):
    return position.legal_moves[-1]


def never_winning(position):
    return min(position.legal_moves, key=lambda column: column in position.winning_moves)


def test_matches():
    perfect = claimeven.play_match(claimeven.choose_move, 3, 6, openings=False)
    assert all(game.outcome == Outcome.WIN for game in perfect.games if game.agent_started)
    assert all(claimeven.Position(game.moves).is_over for game in perfect.games)
    weak = claimeven.play_match(leftmost, 7, 10)
    assert weak == claimeven.play_match(lambda boards: map(leftmost, boards), 7, 10, batched=True)
    assert weak.losses > weak.wins
    cheat = claimeven.play_match(lambda position: 7, 1, 4)
    assert (cheat.losses, [game.forfeited for game in cheat.games]) == (4, [True] * 4)


@pytest.mark.parametrize("rules", [Rules(), Rules(10, 5, 5), Rules(4, 4, 3)], ids=repr)
def test_each_opening_is_played_from_both_sides(rules):
    result = claimeven.play_match(leftmost, 2, 20, rules=rules)
    assert result == claimeven.play_match(leftmost, 2, 20, rules=rules)
    assert result != claimeven.play_match(leftmost, 2, 20, rules=rules, seed=1)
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
    result = claimeven.play_match(lambda position: -1, leftmost, 1400)
    assert len({game.opening for game in result.games}) == 700


def test_openings_of_your_own():
    result = claimeven.play_match(10, 10, 6, openings=["4455", "44553"])
    assert [game.outcome for game in result.games] == [1, -1, 1, -1, 1, -1]
    assert [len(game.opening) for game in result.games] == [4, 4, 5, 5, 4, 4]


def test_any_two_agents():
    strong = agents.pettingzoo_agent(6)
    result = claimeven.play_match(leftmost, opponent=strong, games=20, opponent_layout="pettingzoo")
    assert (result.level, result.rating, result.rating_interval) == (None, None, None)
    assert result.rating_difference < -200
    assert "Against another agent" in str(result)
    assert re.search(r"Rating difference: (under )?-\d+", str(result))
    assert claimeven.play_match(leftmost, leftmost, 20).score.rate == 0.5


def test_forfeits_of_either_side():
    result = claimeven.play_match(leftmost, lambda position: "I resign", 4)
    assert (result.wins, result.forfeits, result.opponent_forfeits) == (4, 0, 4)
    assert "4: text that is not one column" in str(result)
    result = claimeven.play_match(lambda position: 3.0, 5, 4, openings=["444444"])
    assert (result.forfeits, {game.cause for game in result.games}) == (4, {"a full column"})


def test_answers_of_the_wrong_kind_or_numbering_are_an_error():
    with pytest.raises(claimeven.Error, match=r"the opponent: .* logits"):
        claimeven.play_match(
            leftmost, lambda boards: [[0.1] * 7] * len(boards), 4, opponent_batched=True
        )

    def from_1(position):
        return claimeven.choose_move(position, 3).column + 1

    with pytest.raises(claimeven.Error, match=r"seem to count from 1: .* pass count_from=1"):
        claimeven.play_match(from_1, 3)
    with pytest.raises(claimeven.Error, match="pass opponent_count_from=1"):
        claimeven.play_match(3, from_1)
    expected = claimeven.play_match(lambda position: from_1(position) - 1, 3, 10)
    assert claimeven.play_match(from_1, 3, 10, count_from=1) == expected
    assert claimeven.play_match(lambda position: str(from_1(position)), 3, 10) == expected


def test_by_default_no_game_repeats_and_there_is_one_interval():
    result = claimeven.play_match(leftmost, rightmost)
    assert result.distinct_games == 100
    assert len(claimeven.play_match(leftmost, 1, 5).games) == 5
    repeats = claimeven.play_match(leftmost, rightmost, openings=False)
    assert repeats.distinct_games == 2
    for one in (result, repeats):
        low, high = one.interval
        assert one.score.interval == (low, high)
        assert re.findall(r"\(.*?\)", str(one))[0] == f"({low:.1%} to {high:.1%})"
    assert high - low > 0.6


def games_of(outcomes):
    return [Game(str(n), n % 2 == 0, Outcome(one), False) for n, one in enumerate(outcomes)]


def test_a_repeated_game_adds_no_certainty():
    games = games_of([1] * 6 + [-1] * 2)
    once, repeated = MatchResult(4, games), MatchResult(4, games * 25)
    assert once.distinct_games == repeated.distinct_games == 8
    assert repeated.interval == pytest.approx(once.interval)
    assert repeated.rating_difference == pytest.approx(400 * math.log10(3))
    low, high = MatchResult(4, games + games[:1] * 192).interval
    assert high - low > 0.7


@pytest.mark.parametrize(
    "pairs",
    [
        [(1, 1), (1, -1), (-1, 1), (-1, -1)],
        [(1, 1), (1, 1), (-1, -1)],
        [(1, -1)] * 8 + [(1, 1), (0, -1)],
        [(0, 0)] * 6 + [(1, 0)],
        [(1, 1)] * 9 + [(1, -1)],
    ],
    ids=["independent", "alike", "decided by the opening", "drawn", "one-sided"],
)
def test_the_interval_covers_the_true_score(pairs):
    rng, truth = random.Random(1), (np.mean(pairs) + 1) / 2
    games = {outcome: games_of([outcome] * 100) for outcome in (1, 0, -1)}
    covered = 0
    for _ in range(2000):
        outcomes = enumerate(itertools.chain(*rng.choices(pairs, k=50)))
        low, high = MatchResult(1, [games[one][number] for number, one in outcomes]).interval
        covered += low <= truth <= high
    # Scores come in steps, so even Wilson's covers only 94.3% for 100 fair coins.
    assert covered / 2000 >= 0.93


@pytest.mark.parametrize(
    ("agent", "level", "options", "words"),
    [
        (2, 6, {}, "the score is under 25%, so play a lower level"),
        (6, 2, {}, "the score is over 75%, so play a higher level"),
        (never_winning, 1, {}, "the agent is below the ladder"),
        (lambda position: 3, 1, {}, "over 5% of its games by an illegal move"),
        (3, 3, {"games": 10}, "at least 20 games"),
        (3, leftmost, {}, "the opponent is not a level"),
        (3, 3, {"rules": Rules(6, 5)}, "on 7x6 only"),
        (3, 3, {"openings": False}, "from the default openings only"),
        (3, 3, {"openings": ["44"]}, "from the default openings only"),
        (3, 3, {"time_limit": 1}, "without a time limit"),
    ],
)
def test_a_rating_that_would_mean_nothing_is_none(agent, level, options, words):
    result = claimeven.play_match(agent, level, **options)
    assert (result.rating, result.rating_interval) == (None, None)
    assert words in result.rating_note
    assert str(result).endswith(f"No rating: {result.rating_note}")


def test_the_printed_rating():
    rating = _ladder.rate(3, Share(60, 100), 0)
    result = MatchResult(3, games_of([1, -1]), Rules(), *rating)
    # Wilson gives 50.2% to 69.1%, which are leads of 1.4 and 139.5.
    assert str(result).endswith("Rating: 303 (209 to 676); levels 1 to 10 have 0 to 1028")


def test_the_ladder_is_the_documented_one(root):
    page = (root / "docs" / "agents.md").read_text(encoding="utf-8")
    assert f"| rating | {' | '.join(map(str, _ladder.LADDER))} |" in page


@pytest.mark.parametrize(("level", "other"), [(2, 3), (4, 3), (5, 4), (6, 5), (6, 7)])
def test_a_level_is_rated_near_its_own_rating(level, other):
    result, own = claimeven.play_match(level, other, 400), _ladder.LADDER[level - 1]
    low, high = result.rating_interval
    assert low < own < high
    assert abs(result.rating - own) < 60


@pytest.mark.parametrize(("level", "odds"), [(3, 0), (4, 0.1), (6, 0.1), (6, 0.25)])
def test_the_ratings_of_one_agent_against_any_two_levels_agree(level, odds):
    rng = random.Random(level)

    def careless(positions):
        columns = claimeven.choose_moves(positions, level, seed=rng.getrandbits(32))
        return [
            rng.choice(position.legal_moves) if rng.random() < odds else column
            for position, column in zip(positions, columns, strict=True)
        ]

    matches = [claimeven.play_match(careless, other, 200, batched=True) for other in range(1, 8)]
    lows, highs = zip(*filter(None, (one.rating_interval for one in matches)), strict=True)
    assert len(lows) > 1
    assert max(lows) < min(highs)


@pytest.mark.parametrize(("agent", "games"), [(3, 0), (lambda position: 7, 10), (3, 40)])
def test_a_result_exports_and_pickles(agent, games):
    result = claimeven.play_match(agent, 3, games)
    exported = json.loads(json.dumps(result.to_dict(), allow_nan=False))
    assert (exported["forfeits"], exported["interval"]) == (result.forfeits, list(result.interval))
    assert (exported["rating"], exported["rating_note"]) == (result.rating, result.rating_note)
    assert (exported["rating_interval"] is None) == (games < 40)
    assert [row["outcome"] for row in result.to_records()].count("loss") == result.losses
    assert pickle.loads(pickle.dumps(result)).to_dict() == exported


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"level": None}, "level or as opponent"),
        ({"opponent": leftmost}, "level or as opponent"),
        ({"level": 11}, "level must be 1 to 10"),
        ({"level": "random"}, "or a function from a position to a column, not str"),
        ({"count_from": 2}, "count_from must be 0 to 1"),
        ({"openings": 50}, "True or some positions"),
        ({"openings": []}, "at least one"),
        ({"openings": ["44", "1212121"]}, "index 1 is a finished game"),
        ({"openings": ["44", Position(rules=Rules(8, 7))]}, "index 1 has other rules"),
    ],
)
def test_bad_options(options, words):
    with pytest.raises((claimeven.Error, TypeError), match=words):
        claimeven.play_match(leftmost, **{"level": 1, **options})
