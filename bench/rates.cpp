// Prints how far apart random plays end at different frame rates: bearing_rates [pillars|open]
#include "support/random_scripts.hpp"

namespace bearing::test {
namespace {

void print(const char* plays, const char* between, const Spreads& spreads) {
  fmt::print(
      "{} of {} plays {} end over 2 cm apart {}; {} over 20 cm; {} over the limit; median {:.1f} "
      "mm\n",
      spreads.over(sim::Spread::metres_allowed), spreads.all.size(), plays, between,
      spreads.over(0.2), spreads.over_the_limit(), spreads.median() * 1000);
}

// At one rate, from starts a millimetre apart. A corner met head on parts any two plays, so no
// change of rate can be expected to do better than this.
sim::Spread spread_after_nudge(sim::Scenario scenario) {
  const sim::Stage stage(scenario);
  std::vector<sim::Ending> all;
  for (const float start : {0.0F, 0.001F}) {
    scenario.character.position.x = start;
    sim::Playback play(scenario, stage);
    while (!play.finished()) play.advance();
    all.push_back({"", play.simulation().frame()});
  }
  return sim::spread_of(all);
}

void print_pillars() {
  constexpr std::uint32_t plays = 25;
  print("among pillars", "between rates",
        measure_among_pillars(plays, [](const sim::Scenario& scenario) {
          return sim::spread_of(sim::endings(scenario, sim::Stage(scenario), 1));
        }));
  print("among pillars", "at one rate, from starts 1 mm apart",
        measure_among_pillars(plays, spread_after_nudge));
}

void print_open_ground() {
  OpenGround ground;
  for (std::size_t feature = 0; feature < features.size(); ++feature) ground.play(feature, 20);
  print("on open ground", "between rates", ground.untouched);
  print("where a target walks into the character", "between rates", ground.touched);
}

}  // namespace
}  // namespace bearing::test

int main(int count, char** arguments) {
  const std::string_view which = count > 1 ? arguments[1] : "";
  if (count > 2 || (count == 2 && which != "pillars" && which != "open")) {
    fmt::print(stderr, "Usage: bearing_rates [pillars|open]\n");
    return 2;
  }
  if (which != "open") bearing::test::print_pillars();
  if (which != "pillars") bearing::test::print_open_ground();
}
