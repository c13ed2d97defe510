// Runs the bearing program as a user does.
#include <gmock/gmock.h>

#include "support/gltf.hpp"
#include "support/program.hpp"

namespace bearing::test {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

TEST_F(Program, EveryScenarioPassesAtEveryRate) {
  for (const std::string pace : {"30", "60", "144 --jitter 1", "240"})
    EXPECT_EQ(
        run("run '" BEARING_SOURCE_DIR "'/scenarios/*.toml '" BEARING_SOURCE_DIR
            "'/scenarios/action/*.toml '" BEARING_SOURCE_DIR
            "'/scenarios/cuts/*.toml '" BEARING_SOURCE_DIR "'/scenarios/directing/*.toml --rate " +
            pace),
        0)
        << out << err;
}

TEST_F(Program, TraceOnStandardOutputStandsAloneAndHasEveryField) {
  ASSERT_EQ(run("run walk.toml --trace - --rate 10 --set move.speed=2 --set move.acceleration=0"),
            0);
  ASSERT_EQ(trace().size(), 10);
  const nlohmann::json last = trace().back();
  for (const char* field :
       {"t",           "position", "velocity",   "speed",           "facing",
        "control_yaw", "view_yaw", "view_pitch", "camera",          "camera_position",
        "controls",    "strafe",   "target",     "target_distance", "target_in_frame",
        "backpedal",   "dodging",  "hip_yaw",    "spine_yaw",       "events",
        "fov",         "fade",     "grounded",   "aim_point",       "aiming",
        "blending",    "hidden",   "lunging",    "soft_target"})
    EXPECT_TRUE(last.contains(field)) << field;
  EXPECT_NEAR(last["position"][2].get<double>(), -2, 1e-6);
  EXPECT_TRUE(last["target_distance"].is_null());
  EXPECT_TRUE(last["aim_point"].is_null());
  EXPECT_TRUE(last["soft_target"].is_number_integer());
}

TEST_F(Program, TheTraceSaysWhichTargetOrCameraAnEventNames) {
  write("a.toml", R"(duration = 0.3
    rate = 10
    target = [{id = 7, position = [0, 1.5, -5]}]
    camera = [{name = "hall", position = [0, 4, 4]}]
    at = [{press = ["lock_on"]}, {time = 0.1, remove_target = 7}, {time = 0.2, cut_to = "hall"}])");
  ASSERT_EQ(run("run a.toml --trace -"), 0) << err;
  EXPECT_EQ(trace()[0]["event_ids"][0], 7);
  EXPECT_EQ(trace()[1]["events"][0]["reason"], "gone");
  EXPECT_EQ(trace()[1]["event_ids"][0], 7);
  EXPECT_EQ(trace()[2]["event_ids"][0], "hall");
}

TEST_F(Program, AnExpectationOfAPartOfNullFails) {
  write("a.toml", "duration = 0.1\nexpect = [{field = 'aim_point.x', min = -1}]");
  EXPECT_EQ(run("run a.toml"), 1);
  EXPECT_THAT(out, HasSubstr("got null"));
}

TEST_F(Program, JitterVariesStepsWithinBoundsAndLandsOnNamedTimes) {
  write("a.toml", "duration = 2\nat = [{time = 0.777, move = [0, 1]}]");
  ASSERT_EQ(run("run a.toml --trace - --jitter 3"), 0);
  std::vector<double> ends{0};
  std::vector<double> lengths;
  for (const auto& step : trace()) {
    lengths.push_back((step["t"].get<double>() - ends.back()) * 60);
    ends.push_back(step["t"]);
  }
  EXPECT_THAT(ends, AllOf(::testing::Contains(0.777), ::testing::Contains(2)));
  EXPECT_THAT(lengths, AllOf(::testing::Each(AllOf(::testing::Ge(0.5), ::testing::Le(1.5))),
                             ::testing::Contains(::testing::Gt(1.4))));
}

TEST_F(Program, AFailedExpectationSaysWhenWhatWasExpectedAndWhatCame) {
  write("a.toml", read("walk.toml") +
                      "expect = [{time = 0.5, field = 'speed', near = 3, within = 0.1}, {from = 0, "
                      "to = 1, event = 'cut'},"
                      "{from = 0.5, to = 1, field = 'facing', near = 360, within = 0.1}]");
  EXPECT_EQ(run("run a.toml walk.toml"), 1);
  EXPECT_THAT(out, AllOf(HasSubstr("0.5 s"), HasSubstr("speed"), HasSubstr("3"), HasSubstr("got 5"),
                         HasSubstr("cut"), HasSubstr("1 of 3")));
}

TEST_F(Program, BadUsageIsStatus2WithTheCause) {
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {"run missing.toml", "missing.toml"},
           {"run walk.toml --rate nan", "--rate"},
           {"run walk.toml --set move.sped=1", "speed"},
           {"run walk.toml --set move.speed=-1", "0 or more"},
           {"run walk.toml --trace walk.toml", "overwrite"},
           {"run walk.toml --plot no/folder.svg", "no/folder.svg"},
           {"run walk.toml --trace /dev/full", "/dev/full"},
           {"play --preset dual", "duel"},
           {"play --settings walk.toml", "walk.toml:"},
           {"play --level walk.toml --screenshot a.png", "walk.toml"},
           {"play walk.toml --screenshot a.png --at 2", "end"},
           {"play --size 5x5", "--size"},
           {"frob", "frob"}}) {
    EXPECT_EQ(run(arguments), 2) << arguments;
    EXPECT_THAT(err, HasSubstr(cause));
  }
}

TEST_F(Program, AFailedRunLeavesOldOutputsWhole) {
  write("trace", "old");
  write("bad.toml", "duration = -1");
  EXPECT_EQ(run("run bad.toml --trace trace"), 2);
  EXPECT_EQ(run("run walk.toml --trace trace --plot no/folder.svg"), 2);
  EXPECT_EQ(run("run walk.toml --trace trace", "ulimit -f 4;"), 2);
  EXPECT_EQ(read("trace"), "old");
  EXPECT_EQ(files_here(), 5);
}

TEST_F(Program, ASignalLeavesNoDraftBehind) {
  write("long.toml", "duration = 1000000");
  write("trace", "old");
  for (const auto& [name, number] :
       {std::pair{"INT", SIGINT}, {"TERM", SIGTERM}, {"HUP", SIGHUP}}) {
    // The program takes the shell's place, and is signalled once it has begun a draft.
    const std::string watcher = "(until ls .bearing-* >/dev/null 2>&1; do sleep 0.01; done; kill -";
    const std::string command = watcher + name +
                                " $$) & exec env --default-signal '" BEARING_PROGRAM
                                "' run long.toml --trace trace --plot a.svg";
    const int status = std::system(command.c_str());  // NOLINT(cert-env33-c)
    EXPECT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == number) << name;
    EXPECT_EQ(read("trace"), "old");
    ASSERT_EQ(files_here(), 3) << name;
  }
}

TEST_F(Program, AnOptionWithoutItsFileNameDoesNotOverwriteAScenario) {
  write("other.toml", "duration = 2");
  for (const char* arguments :
       {"run --trace other.toml walk.toml", "play --screenshot other.toml"}) {
    EXPECT_EQ(run(arguments), 2);
    EXPECT_EQ(read("other.toml"), "duration = 2");
  }
}

TEST_F(Program, NamesStayTextInPlotsAndTraces) {
  write("é.toml", R"(name = "<script>&"
    duration = 0.1
    camera = [{name = "</text>\"é", position = [0, 4, 4], volume = {size = [9, 9, 9]}}])");
  ASSERT_EQ(run("run é.toml --plot a.svg --trace -", "LC_ALL=C"), 0) << err;
  EXPECT_EQ(trace()[0]["camera"], "</text>\"é");
  EXPECT_THAT(read("a.svg"), AllOf(HasSubstr("&lt;script&gt;&amp;"),
                                   HasSubstr("&lt;/text&gt;&quot;é"), Not(HasSubstr("<script"))));
}

std::string repeated(const std::string& text, std::size_t count) {
  std::string all;
  for (std::size_t i = 0; i < count; ++i) all += text;
  return all;
}

TEST_F(Program, EachLimitIsRefusedUnderACapOf512Megabytes) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {repeated("#", (16U << 20U) + 1), "16 MiB"},
           {repeated("[[box]]\n", 100'001), "100,000"},
           {"box = [" + repeated("{},", 5'000'000) + "]", "more than"},
           {"rate = 100000\nduration = 1001", "100 million"},
           {"x = " + repeated("[", 1'000'000), "deep"},
           {"x = " + repeated("{a=", 900'000), "deep"},
           {repeated("a.", 1'000'000) + "a = 1", "deep"},
           {"[" + repeated("a.", 1'000'000) + "a]", "deep"},
           {"x = [" + repeated("1,", 8'000'000) + "]", "more than"}}) {
    write("big.toml", text);
    EXPECT_EQ(run("run big.toml", "ulimit -v 524288;"), 2);
    EXPECT_THAT(err, AllOf(HasSubstr("big.toml"), HasSubstr(cause)));
  }
  write("big.glb", "glTF");
  std::filesystem::resize_file("big.glb", (128U << 20U) + 1);
  write("big.toml", "duration = 1\nlevel = 'big.glb'");
  EXPECT_EQ(run("run big.toml", "ulimit -v 524288;"), 2);
  EXPECT_THAT(err, HasSubstr("128 MiB"));
}

TEST_F(Program, CompareSaysWhetherTheRatesAgree) {
  EXPECT_EQ(run("compare '" BEARING_SOURCE_DIR "/scenarios/circle.toml'"), 0);
  EXPECT_THAT(out, AllOf(HasSubstr("240 Hz"), HasSubstr("within 2 cm")));
  write("a.toml", read("walk.toml") + R"(settings.cuts.controls = "switch"
    camera = [{position = [9, 2, -2], look_at = [0, 2, -2], volume = {center = [0, 0, -51.03], size = [99, 9, 100]}}])");
  EXPECT_EQ(run("compare a.toml"), 1);
}

TEST_F(Program, TakesAPictureOfALevelWithNoDisplay) {
  write("hills.glb", hills(20).glb());
  ASSERT_EQ(
      run("play --level hills.glb --screenshot a.png --at 0.5 --size 320x200", "env -u DISPLAY"), 0)
      << err;
  EXPECT_EQ(read("a.png").substr(12, 12), std::string("IHDR\0\0\x01\x40\0\0\0\xC8", 12));
}

TEST_F(Program, SaysWhenThereIsNoOpenGL) {
  EXPECT_EQ(run("play", "SDL_VIDEODRIVER=dummy"), 2);
  EXPECT_THAT(err, HasSubstr("OpenGL 3.3"));
}

std::string example_in(const std::string& page, const std::string& language) {
  const std::string text = read(BEARING_SOURCE_DIR "/" + page);
  const std::size_t start = text.find("```" + language + "\n") + language.size() + 4;
  return text.substr(start, text.find("```", start) - start);
}

TEST_F(Program, TheManualsExamplesAreOnesThatRun) {
  EXPECT_EQ(example_in("README.md", "cpp"), read(BEARING_SOURCE_DIR "/examples/minimal.cpp"));
  EXPECT_EQ(example_in("docs/fight.md", "cpp"), read(BEARING_SOURCE_DIR "/examples/fight.hpp"));
  write("a.toml", example_in("docs/scenarios.md", "toml"));
  EXPECT_EQ(run("run a.toml"), 0) << out << err;
}

TEST_F(Program, TheSettingsPageIsUpToDate) {
  ASSERT_EQ(run("settings"), 0);
  EXPECT_EQ(out, read(BEARING_SOURCE_DIR "/docs/settings.md"))
      << "run bearing settings > docs/settings.md";
}

}  // namespace
}  // namespace bearing::test
