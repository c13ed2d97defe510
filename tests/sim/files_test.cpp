#include <gmock/gmock.h>
#include <malloc.h>

#include "bearing/config.hpp"
#include "files.hpp"
#include "sim/trace.hpp"
#include "support/live_bot.hpp"
#include "support/scratch.hpp"

namespace bearing::test {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

std::string refusal(const std::string& text) {
  try {
    sim::parse_scenario(text, "bad.toml");
  } catch (const files::BadInput& error) {
    return error.what();
  }
  return "";
}

TEST(ScenarioFile, AFaultNamesTheFileTheLineTheKeyAndWhatWouldBeRight) {
  const std::vector<std::array<const char*, 3>> faults{
      {"durration = 1", "durration", "duration"},
      {"preset = 'shoter'", "preset", "shooter"},
      {"rate = 0", "rate", "0.001"},
      {"format = 2", "format", "1"},
      {"settings.move.sped = 1", "sped", "speed"},
      {"settings.move.dead_zone = 1", "move.dead_zone", "0 to 0.9"},
      {"settings.move.speed = nan", "move.speed", "finite"},
      {"settings.move.speed = 'fast'", "move.speed", "number"},
      {"settings.cuts.controls = 'hold'", "cuts.controls", "ease"},
      {"settings.strafe.backpedal_off = 120", "backpedal_off", "backpedal_on"},
      {"settings.lock_on.sight_mask = [32]", "sight_mask", "31"},
      {"character.position = [1, 2]", "position", "[x, y, z]"},
      {"target = [{id = 0}]", "id", "1"},
      {"target = [{id = 1}, {id = 1}]", "id", "its own"},
      {"box = [{size = [1, 0, 1]}]", "size", "above 0"},
      {"box = [{weight = 2}]", "weight", "[[target]]"},
      {"camera = [{position = [0, 9, 0], look_at = [0, 0, 0]}]", "look_at", "up = "},
      {"at = [{time = 0, press = ['lokc_on']}]", "press", "lock_on"},
      {"at = [{time = 0, cut_to = 'hall'}]", "cut_to", "follow"},
      {"at = [{time = 0, remove_target = 3}]", "remove_target", "[[target]]"},
      {"expect = [{time = 1, field = 'sped', near = 1, within = 1}]", "field", "speed"},
      {"expect = [{time = 2, field = 'speed', min = 0}]", "time", "duration"},
      {"expect = [{from = 0, to = 1, event = 'cut', reason = 'sight'}]", "reason", "volume"},
      {"camera = [{rail = [[0, 1, 0]]}]", "rail", "two or more"},
      {"camera = [{rail = [[0, 1, 0], [0, 1, 0]]}]", "rail", "apart"},
      {"camera = [{rail = [[0, 1, 0], [0, 1]]}]", "rail", "[x, y, z]"},
      {"camera = [{blend = -1}]", "blend", "0"},
      {"camera = [{blend_out = inf}]", "blend_out", "finite"},
      {"camera = [{ease = 'inout'}]", "ease", "in_out"},
      {"camera = [{move_to = [1, 2, 3]}]", "move_to", "move_time"},
      {"target = [{weight = 0}]", "weight", "0.001"},
      {"at = [{time_scale = 11}]", "time_scale", "0 to 10"},
      {"at = [{shake = 2}]", "shake", "0 to 1"},
      {"at = [{shake = 1, shake_from = [0, 0, 0]}]", "shake_from", "shake_reach"},
      {"at = [{lunge = {distance = 5}}]", "distance", "lunge.duration"},
      {"at = [{lunge = {distance = 5, duration = 0}}]", "duration", "0.01 to"},
      {"at = [{add_target = {position = [0, 0, 0]}}]", "add_target", "id"},
      {"steering = '0 7 1000'", "steering", "[[target]]"},
      {"samples = '1 2 x'", "samples", "whole numbers"}};
  for (const auto& [line, key, right] : faults) {
    EXPECT_THAT(refusal(std::string("duration = 1\n\n") + line),
                AllOf(HasSubstr("bad.toml:3"), HasSubstr(key), HasSubstr(right)));
  }
  EXPECT_THAT(refusal(""), HasSubstr("duration"));
  EXPECT_THAT(refusal("duration = 1\n[[at"), HasSubstr("bad.toml:2"));
}

TEST(ScenarioFile, LettersBeyondAsciiAreNeverTakenForSpaces) {
  EXPECT_THAT(refusal("duration = 1\nélan = 1"), HasSubstr("bad.toml:2"));
  EXPECT_EQ(sim::parse_scenario("duration = 1\nname = \"\"\"\\\n  éж、\"\"\"", "a.toml").name,
            "éж、");
}

TEST(SettingsFile, ReadsTheSameHoweverItWasSaved) {
  const std::string clean =
      "preset = \"Action-RPG\"\n[lock_on]\nlook = \"Free-Look\"\nbreak_range = 30\n";
  std::string crlf;
  std::string utf16 = "\xFF\xFE";
  for (const char letter : clean) {
    crlf += letter == '\n' ? "\r\n" : std::string(1, letter);
    utf16 += {letter, '\0'};
  }
  for (const std::string& text : {clean, "\xEF\xBB\xBF" + crlf, utf16}) {
    Settings settings;
    EXPECT_EQ(parse_settings(text, settings).message, "");
    EXPECT_EQ(settings.lock_on.look, LockLook::free_look);
    EXPECT_EQ(settings.lock_on.break_range, 30);
    EXPECT_TRUE(settings.lock_on.auto_next);
  }
}

TEST(SettingsFile, SavesEverySettingExactlyAndAFailureChangesNothing) {
  const Scratch scratch;
  Dice dice(1);
  Settings odd;
  for (const SettingInfo& setting : settings_table()) {
    const double usual = get(odd, setting);
    set(odd, setting,
        setting.type == SettingType::number ? usual * dice.between(0.95, 1) + 0.01 : 1);
  }
  ASSERT_EQ(save_settings("réglages.toml", odd).message, "");
  Settings loaded;
  ASSERT_EQ(load_settings("réglages.toml", loaded).message, "");
  EXPECT_TRUE(files::differences(odd, loaded).empty());

  const std::string saved = read("réglages.toml");
  EXPECT_THAT(save_settings("réglages.toml", {.move = {.speed = -1}}).message,
              HasSubstr("move.speed"));
  EXPECT_THAT(save_settings("no/such/folder.toml", odd).message, HasSubstr("no/such/folder.toml"));
  EXPECT_THAT(parse_settings("move.speed = 1\nmove.sped = 2", loaded).message,
              HasSubstr("settings:2"));
  EXPECT_EQ(read("réglages.toml"), saved);
  EXPECT_EQ(loaded.move.speed, odd.move.speed);
  EXPECT_EQ(files_here(), 1);
}

std::vector<std::string> trace_of(const sim::Scenario& scenario) {
  const sim::Stage stage(scenario);
  std::vector<std::string> trace;
  for (sim::Playback playback(scenario, stage); !playback.finished();)
    trace.push_back(sim::trace_line(playback.advance(), scenario));
  return trace;
}

TEST(ScenarioFile, PlaysTheSameOnceWrittenAndReadAgain) {
  for (const char* file : {"/tests/fuzz/every-key.toml", "/scenarios/playground.toml",
                           "/tests/released/0.1.0/files/scenario.toml",
                           "/tests/released/0.1.0/files/recording.toml"}) {
    const sim::Scenario first = sim::load_scenario(std::string(BEARING_SOURCE_DIR) + file);
    const std::string text = sim::scenario_toml(first, "again.toml");
    const sim::Scenario again = sim::parse_scenario(text, "again.toml");
    EXPECT_TRUE(trace_of(first) == trace_of(again)) << file;
    EXPECT_EQ(sim::scenario_toml(again, "again.toml"), text);
  }
}

// So a new row needs no test of its own for the way from live play to a file and back.
TEST(InputTable, EveryRowIsRecordedSavedAndReadBackAndLastsAsItsKindSays) {
  for (const sim::InputRow& row : sim::input_table) {
    SCOPED_TRACE(row.name);
    const sim::InputValue usual = row.usual();
    const std::array<sim::InputValue, 4> others{usual != sim::InputValue(true), 0.25F,
                                                Vec2{0.25, 0.5}, Vec3{0.25, 0.5, 0.75}};
    sim::InputValue value = others[usual.index()];
    sim::LiveInput live;
    if (row.is_button()) {
      (row.kind == sim::InputKind::press ? live.press : live.held) =
          sim::button(row.name, row.kind);
    } else {
      value = live.inputs.emplace_back(sim::within_range({row.name, value})).value;
    }
    const sim::Stage stage{sim::Scenario{}};
    sim::Recorder recorder({}, stage);
    recorder.take_over();
    recorder.advance(live);
    const sim::Scenario saved =
        sim::parse_scenario(sim::scenario_toml(recorder.scenario(), "a.toml"), "a.toml");

    sim::Inputs inputs;
    for (const sim::Sample& sample : saved.samples) sim::give(inputs, sample);
    for (const sim::Action& action : saved.actions) {
      sim::set_buttons(inputs, action.press, action.hold);
      for (const sim::Given& given : action.inputs) sim::give(inputs, given);
    }
    for (const sim::InputRow& other : sim::input_table) {
      if (other.name == row.options.needs) continue;
      EXPECT_TRUE(other.get(inputs) == (&other == &row ? value : other.usual())) << other.name;
    }
    EXPECT_EQ(saved.actions.empty(), row.options.sampled);
    EXPECT_TRUE(row.get(recorder.simulation().input()) ==
                (row.kind == sim::InputKind::lasting ? value : usual));
  }
}

TEST(InputTable, SampledColumnsKeepTheirPlaces) {
  sim::Inputs inputs;
  sim::give(inputs, sim::parse_scenario(
                        "duration = 1\nsamples = '0 1000 -500 250 125 2000 -8000 750'", "a.toml")
                        .samples.at(0));
  EXPECT_EQ(inputs.move, (Vec2{1, -0.5}));
  EXPECT_EQ(inputs.look, (Vec2{0.25, 0.125}));
  EXPECT_EQ(inputs.mouse, (Vec2{2, -8}));
  EXPECT_EQ(inputs.zoom, 0.75);
}

struct Recording : ::testing::Test {
  Recording() { recorder.take_over(); }

  [[nodiscard]] std::string line() const {
    return sim::trace_line(recorder.simulation().frame(), level);
  }

  Scratch scratch;
  sim::Scenario level = sim::load_scenario(BEARING_SOURCE_DIR "/scenarios/playground.toml");
  sim::Stage stage{level};
  sim::Recorder recorder{level, stage};
  Bot bot{5};
};

TEST_F(Recording, RepeatsExactlyAfterAScrubATakeOverAndChangesOfRate) {
  std::vector<std::string> trace;
  const auto play = [&](int steps, double rate) {
    for (int step = 0; step < steps; ++step) {
      sim::LiveInput input = next_live(bot);
      input.rate = rate;
      recorder.advance(input);
      trace.push_back(line());
    }
  };
  play(1200, 60);
  recorder.seek(7.5);
  trace.resize(450);
  EXPECT_EQ(line(), trace.back());
  recorder.take_over();
  play(701, 144);
  play(300, 30);
  recorder.save("play.toml");

  EXPECT_TRUE(trace_of(sim::load_scenario("play.toml")) == trace);
}

// The player aims, lunges and slows time, while enemies come at them, fall and are replaced.
sim::LiveInput next_in_a_fight(Bot& bot, const sim::Simulation& simulation) {
  sim::LiveInput input = next_live(bot);
  Dice& dice = bot.dice;
  const sim::Frame& frame = simulation.frame();
  if (frame.input.aim != dice.chance(0.01)) input.held |= sim::aim;
  if (dice.chance(0.01)) input.press |= sim::swap_shoulder;
  if (dice.chance(0.01)) input.inputs = {{"time_scale", dice.between(0, 2)}, {"zoom", 0.3F}};
  if (dice.chance(0.01)) input.inputs = {{"lunge.distance", 3.0F}, {"lunge.duration", 0.2F}};
  if (dice.chance(0.01)) input.inputs = {{"impulse", dice.point(4, 4)}, {"shake", 0.7F}};
  if (dice.chance(0.01)) input.remove_targets = {100 + dice.below(6)};
  if (dice.chance(0.02))
    input.add_targets = {{100 + dice.below(6), dice.point(9, 2), {}, {}, 4, {.radius = 0.5F}}};
  for (const Target& target : simulation.targets()) {
    const glm::dvec3 to = frame.position + sim::to_hand - sim::wide(target.position);
    if (target.id >= 100)
      input.steer.emplace_back(target.id,
                               sim::narrow(to * (glm::length(to) > 2 ? 3 / glm::length(to) : 0)));
  }
  return input;
}

TEST_F(Recording, AFightRepeatsExactlyAfterAScrubAndIsSmall) {
  std::vector<std::string> trace;
  const auto fight = [&](int steps) {
    for (int step = 0; step < steps; ++step) {
      recorder.advance(next_in_a_fight(bot, recorder.simulation()));
      trace.push_back(line());
    }
  };
  fight(1500);
  recorder.seek(20);
  trace.resize(1200);
  EXPECT_EQ(line(), trace.back());
  recorder.take_over();
  fight(600);
  recorder.save("fight.toml");

  const sim::Scenario saved = sim::load_scenario("fight.toml");
  EXPECT_TRUE(trace_of(saved) == trace);
  EXPECT_GT(saved.steering.size(), 100);
  // At this pace an hour fits in a file.
  EXPECT_LT(read("fight.toml").size() * 120, files::largest_text);
}

TEST_F(Recording, ATargetGoesAsItIsSteeredAndOnlyChangesAreKept) {
  recorder.advance(
      {.add_targets = {{.id = 100, .position = {0, 1, 0}}}, .steer = {{100, {3, 0, 0}}}});
  for (int step = 1; step < 60; ++step) recorder.advance({.steer = {{100, {3, 0, 0.05F}}}});
  for (int step = 0; step < 60; ++step) recorder.advance({.steer = {{100, {}}, {101, {1, 0, 0}}}});
  EXPECT_EQ(recorder.simulation().targets().back().position, (Vec3{3, 1, 0}));
  EXPECT_EQ(recorder.scenario().steering.size(), 2);
  recorder.advance({.remove_targets = {100, 101}});
  EXPECT_EQ(recorder.simulation().targets().size(), level.targets.size());
}

TEST_F(Recording, AnHourWithEveryAxisMovingInEveryStepIsSmallAndSaves) {
  const auto heap = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
  const std::size_t before = heap();
  for (int step = 0; step < 60 * 3600; ++step) {
    sim::LiveInput input = next_live(bot);
    input.move = bot.dice.stick();
    input.look = bot.dice.stick();
    input.mouse = bot.dice.stick();
    recorder.advance(input);
  }
  std::cout << "an hour's recording: " << static_cast<double>(heap() - before) / 1e6 << " MB\n";
  EXPECT_LT(heap() - before, 50'000'000);
  recorder.save("hour.toml");
  EXPECT_NEAR(sim::load_scenario("hour.toml").duration, 3600, 1e-6);
}

}  // namespace
}  // namespace bearing::test
