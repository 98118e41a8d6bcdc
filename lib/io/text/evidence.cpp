#include "io/text/evidence.hpp"

#include <bit>

#include "notation/game_text.hpp"

namespace claimeven::detail {

void Evidence::add(Signs signs, std::size_t place) {
  for (unsigned rest = signs.shown; rest != 0; rest &= rest - 1) {
    Tally& tally = tallies.at(static_cast<std::size_t>(std::countr_zero(rest)));
    if (tally.count++ == 0) tally.first = place;
  }
}

void Evidence::check(unsigned assumed) const {
  using Option = Remedy::Option;
  const auto assumes = [&](Assumption one) {
    return (assumed >> static_cast<unsigned>(one) & 1U) != 0;
  };
  const auto count = [&](Sign sign) { return tallies[static_cast<std::size_t>(sign)].count; };
  const auto place = [&](Sign sign) {
    return unit + ' ' + std::to_string(tallies[static_cast<std::size_t>(sign)].first);
  };
  if (assumes(Assumption::from_one)) {
    if (!are_slips(count(Sign::from_zero), count(Sign::from_one))) {
      refuse_text(place(Sign::from_zero) + " counts columns from 0, so this game may too",
                  Remedy{"use", Option::zero_based, {true, false}});
    }
    if (count(Sign::wider) > std::max<std::size_t>(3, count(Sign::digits))) {
      refuse_text(place(Sign::wider) +
                      " and most others are no games on this board, so this may be an id, or a "
                      "game on a wider one",
                  Remedy{"give the size, or if it is right, use", Option::zero_based, {false}});
    }
  }
  if (assumes(Assumption::list_from_one) && count(Sign::from_one) == 0) refuse_list();
  if (assumes(Assumption::top_first) &&
      !are_slips(count(Sign::upside_down), count(Sign::upright))) {
    refuse_text(
        "the board at " + place(Sign::upside_down) + " is upside down, so this one may be too",
        Remedy{"use", Option::bottom_first, {true, false}});
  }
  if (assumes(Assumption::usual_starter) && count(Sign::other_starter) > 0) {
    refuse_text("the sides have equally many stones, and at " + place(Sign::other_starter) +
                    " the second symbol started",
                Remedy{"say who started with", Option::first});
  }
  // At least half of all long games have too many bits for a float32.
  if (assumes(Assumption::exact_number) && count(Sign::single) > 3 * count(Sign::beyond_single)) {
    if (!exact_numbers) refuse_single();
    if (!*exact_numbers) refuse_single({"if not, use", Option::exact_numbers, {true}});
  }
}

void check_alone(Signs signs) {
  Evidence evidence;
  evidence.add(signs, 1);
  evidence.check(signs.assumed);
}

}  // namespace claimeven::detail
