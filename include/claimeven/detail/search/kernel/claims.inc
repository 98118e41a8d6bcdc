// A bound without search, from claims that are chosen line by line. docs/search.md has the
// argument.
//
// The attacker is to move and cannot win at once. The follower never plays beneath a claimed cell.
// It wins if it can, and otherwise answers by the first of these that applies:
//  1. to a move beneath a claimed cell, with that cell;
//  2. to one of a pair of bases, with the other;
//  3. on top;
//  4. anywhere.
// If that stops every line of the attacker, the follower lasts until it is stuck for a move.

/// The attacker's threats and its other crossing lines, each as its empty cells, the short first.
template <class G>
class LineList {
 public:
  using Word = WordOf<G>;

  /// False if there are too many. A line through a threat falls with that threat, and is left out.
  CLAIMEVEN_INLINE bool fill(const G& g, Word stones, Word empty, Word threats) {
    const Word open = stones | (empty & ~threats);
    int size = count(threats);
    for (const int step : crossing_steps(g)) size += count(line_starts(g, open, step));
    if (size > tuning::most_claimed_lines) return false;

    // The list grows from the middle, both ways, without a branch to mispredict.
    int first = tuning::most_claimed_lines;
    int end = first;
    for (const int step : crossing_steps(g)) {
      for (Word starts = line_starts(g, open, step); starts != 0; starts = without_first(starts)) {
        const Word needs = whole_lines(g, first_of(starts), step) & empty;
        const int is_short = count(needs) <= 2 ? 1 : 0;
        needs_[first - 1].word = needs_[end].word = needs;
        first -= is_short;
        end += 1 - is_short;
      }
    }
    threats_ = threats;
    for (; threats != 0; threats = without_first(threats)) needs_[--first].word = first_of(threats);
    first_ = first;
    end_ = end;
    return true;
  }

  [[nodiscard]] int first() const { return first_; }
  [[nodiscard]] int end() const { return end_; }
  [[nodiscard]] Word operator[](int line) const { return needs_[line].word; }
  [[nodiscard]] Word threats() const { return threats_; }

 private:
  union UnsetWord {
    UnsetWord() {}  // NOLINT(*-member-init, *-equals-default): it leaves the word unset.
    Word word;
  };

  int first_ = 0;
  int end_ = 0;
  Word threats_ = 0;
  std::array<UnsetWord, std::size_t{2} * tuning::most_claimed_lines> needs_;
};

/// What the follower has promised so far.
template <class Word>
struct Claims {
  Word claimed = 0;  ///< None is playable, and none lies directly on another.
  Word denied = 0;   ///< The claims that are not linked, and all cells above a claimed threat.
  Word bases = 0;    ///< Paired playable cells.
  Word guarded = 0;  ///< Cells that must stay the answer to a move beneath them.
  Word linked = 0;   ///< The columns of linked claims. Their other claims are even, and higher.
  int pairs = 0;     ///< Of bases, and of linked claims.
};

/// The most cells that can be empty when the follower is stuck; 0 if it never is. At its turns, the
/// number of empty cells has this `parity`.
///
/// It is stuck when each column is full or has come up to just beneath a claim. A column never gets
/// past a claimed threat, and two linked columns together always hold an even number.
template <class G>
CLAIMEVEN_INLINE int empty_when_stuck(const G& g, const Claims<WordOf<G>>& claims,
                                      WordOf<G> threats, int parity) {
  const WordOf<G> shunned = claims.claimed >> 1;
  const WordOf<G> lowest = shunned & up_to(g, shunned);
  const WordOf<G> blocked = lowest | (g.board & ~up_to(g, shunned));
  const int total = count(blocked);
  if (total % 2 == parity) return total;

  // That state is the attacker's turn, so some column must first rise by an odd number of cells.
  int least_rise = total;
  for (WordOf<G> stops = lowest & ~claims.linked; stops != 0; stops = without_first(stops)) {
    const WordOf<G> stop = first_of(stops);
    const WordOf<G> column = whole_columns(g, stop);
    const bool odd_claim = (stop & g.even_cells) != 0;
    const WordOf<G> other_stops = shunned & column & (odd_claim ? ~g.even_cells : g.even_cells);
    if (other_stops != 0) {
      least_rise = std::min(least_rise, bit_of(other_stops) - bit_of(stop));
    } else if (odd_claim && (claims.claimed & column & threats) == 0) {
      least_rise = std::min(least_rise, count(column & blocked));
    }
  }
  return total - least_rise;
}

/// What a target asks of the claims in the positions of one ply. They prove no quick win.
template <class G>
struct ClaimGoal {
  CLAIMEVEN_INLINE ClaimGoal(const G& g, int ply, int least_score)
      : target(least_score),
        parity((g.cells - ply - 1) & 1),
        most_empty(1 - 2 * std::min(target, 0)),
        harmless(win_at(g.cells, ply) + 1 + std::min(target, 0)),
        due(parity != 0 ? g.even_cells : ~g.even_cells),
        cheap(due | ~low_rows(g, std::max(0, g.rows + 1 - most_empty))) {
    CLAIMEVEN_ASSERT(target <= 1);
  }

  int target;
  int parity;      ///< Of the number of empty cells at the follower's turns.
  int most_empty;  ///< When the follower is stuck. With more, the attacker would win too soon.
  int harmless;    ///< A line is, if it takes the attacker this many stones.

  /// What zugzwang gives the follower: all the even cells, or the odd ones of one column.
  WordOf<G> due;

  /// Without an odd threat, a claim elsewhere leaves the follower stuck too soon.
  WordOf<G> cheap;
};

/// Looks for claims that reach a goal, by a short depth-first search over the attacker's lines.
template <class G>
class ClaimSearch {
 public:
  using Word = WordOf<G>;

  CLAIMEVEN_INLINE ClaimSearch(const FollowUp<G, Word>& position, const ClaimGoal<G>& goal)
      : g(position.g),
        position_(position),
        goal_(goal),
        affordable_((position.threats & position.raised_odd()) != 0 ? g.board : goal.cheap) {
    CLAIMEVEN_ASSERT((count(position.empty) + 1) % 2 == goal.parity);
    CLAIMEVEN_ASSERT(threats_of(g, position.attacker, position.playable) == 0);
    if (goal.target <= 0) return;
    // A win needs a line of the follower's own, whose cells it claims from the start.
    const Word due = position.empty & ~position.playable & goal.due;
    own_line_ = first_of(position.threats & due);
    if (own_line_ == 0 && goal.parity != 0)
      own_line_ = some_line(position, position.follower | due);
  }

  /// If not, bound() is no_bound, whatever the attacker's lines.
  [[nodiscard]] bool has_hope() const { return goal_.target <= 0 || own_line_ != 0; }

  /// A bound of at least the target, or no_bound. The lines may date from before the follower's
  /// last move.
  CLAIMEVEN_INLINE int bound(const LineList<G>& lines) {
    lines_ = &lines;
    if (!has_hope() || !extend(with_claims({}, own_line_), lines.first())) return no_bound;
    return goal_.target > 0 || met_deadline_ ? goal_.target : -(when_stuck(found_) / 2);
  }

  /// After a success.
  [[nodiscard]] const Claims<Word>& claims() const { return found_; }
  [[nodiscard]] Word pair(int i) const { return pairs_[i]; }
  [[nodiscard]] bool met_deadline() const { return met_deadline_; }

  /// After a failure: the cells of the lines that were in the way.
  [[nodiscard]] Word obstacles() const { return obstacles_; }

 private:
  [[nodiscard]] CLAIMEVEN_INLINE Claims<Word> with_claims(Claims<Word> claims, Word cells) const {
    claims.claimed |= cells;
    claims.denied |= cells | (g.board & ~up_to(g, cells & position_.threats));
    return claims;
  }

  [[nodiscard]] CLAIMEVEN_INLINE int when_stuck(const Claims<Word>& claims) const {
    return empty_when_stuck(g, claims, position_.threats, goal_.parity);
  }

  /// The cells with which the follower answers a move beneath them.
  [[nodiscard]] CLAIMEVEN_INLINE Word answers_on_top(const Claims<Word>& claims) const {
    return position_.empty & ~position_.playable & ~(claims.bases << 1) & ~(claims.claimed >> 1);
  }

  /// Whether the line needs no new claim or pair.
  CLAIMEVEN_INLINE bool is_stopped(Word needs, Claims<Word>& claims, Word on_top) {
    if ((needs & (claims.denied | position_.follower)) != 0) return true;
    bool split = false;
    for (int i = 0; i < claims.pairs; ++i) split |= (pairs_[i] & ~needs) == 0;
    if (split) return true;

    // Deadline: the attacker plays the line's cells, and every second one up to them.
    const Word closure = with_cells_beneath(g, needs) & position_.empty;
    if (std::max(count(needs), count(closure) / 2 + 1) >= goal_.harmless)
      return met_deadline_ = true;

    // Before: the attacker gets an answer on top only if the follower has the cell beneath. With
    // those cells and its claims on the way, the follower would complete a line first.
    const Word guarded = needs & on_top;
    const Word own = position_.follower | (guarded >> 1) | (claims.denied & closure);
    if (!uses(tuning::Technique::before) || any_line(g, own) == 0) return false;
    claims.guarded |= guarded & (cells_in_lines(g, own) << 1);
    return true;
  }

  /// Whether more claims can stop the lines from `line` on.
  bool extend(Claims<Word> claims, int line) {
    const Word on_top = answers_on_top(claims);
    while (line != lines_->end() && is_stopped((*lines_)[line], claims, on_top)) ++line;
    if (line == lines_->end()) return finish(claims, on_top);

    const Word needs = (*lines_)[line];
    obstacles_ |= needs;
    if (--effort_ < 0) return false;

    // The answer to these is on top, and must stay so.
    const Word spoken_for = (claims.claimed | claims.guarded) >> 1;
    const Word bases = needs & position_.playable & ~claims.bases & ~spoken_for;
    if (without_first(bases) != 0) {
      Claims<Word> next = claims;
      next.bases |= pairs_[next.pairs++] = first_of(bases) | first_of(without_first(bases));
      if (extend(next, line + 1)) return true;
    }

    // A cell of the line will do, or a threat beneath it.
    const Word claimable = (needs | (with_cells_beneath(g, needs) & position_.threats)) & on_top &
                           ~((claims.claimed | claims.guarded) << 1);
    const Word by_links =
        claims.linked & (~g.even_cells | up_to(g, claims.claimed & ~g.even_cells));
    for (Word cells = claimable & affordable_ & ~by_links; cells != 0;
         cells = without_first(cells)) {
      const Claims<Word> next = with_claims(claims, first_of(cells));
      if (when_stuck(next) <= goal_.most_empty && extend(next, line + 1)) return true;
    }

    const Word linkable = claimable & needs & ~g.even_cells;
    return uses(tuning::Technique::links) && without_first(linkable) != 0 &&
           extend_by_link(claims, linkable, line);
  }

  /// Links two odd `cells` of a line: when the follower gets either, it lets go of the other.
  bool extend_by_link(const Claims<Word>& claims, Word cells, int line) {
    cells &= up_to(g, claims.claimed) & ~whole_columns(g, claims.claimed & ~g.even_cells);
    for (; cells != 0; cells = without_first(cells)) {
      for (Word rest = without_first(cells); rest != 0; rest = without_first(rest)) {
        const Word pair = first_of(cells) | first_of(rest);
        Claims<Word> next = claims;
        next.claimed |= pairs_[next.pairs++] = pair;
        next.linked |= whole_columns(g, pair);
        if (when_stuck(next) <= goal_.most_empty && extend(next, line + 1)) return true;
      }
    }
    return false;
  }

  /// An answer on top stops a vertical line, unless it is the line's lowest cell. Few have none.
  bool finish(const Claims<Word>& claims, Word on_top) {
    const Word open = position_.attacker | (position_.empty & ~claims.denied & ~lines_->threats());
    Word starts = open;
    for (int above = 1; above < g.connect; ++above) starts &= (open & ~on_top) >> above;
    found_ = claims;
    return starts == 0;
  }

  const G& g;
  const FollowUp<G, Word>& position_;
  const LineList<G>* lines_ = nullptr;
  const ClaimGoal<G>& goal_;
  Word affordable_;
  int effort_ = tuning::claim_steps;
  bool met_deadline_ = false;
  Word own_line_ = 0;
  Word obstacles_ = 0;
  Claims<Word> found_;
  std::array<Word, G::max_columns> pairs_;  ///< A column is in one of each kind at most.
};
