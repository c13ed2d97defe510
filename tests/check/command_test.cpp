// Runs bearing check as a user does.
#include <gmock/gmock.h>

#include "support/gltf.hpp"
#include "support/program.hpp"

namespace bearing::test {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

struct CheckCommand : Program {
  // A fixed camera with a 90 degree lens, 4.5 m from the path, sees 8 m each way along it. From 2 s
  // on the character runs at 5 m/s, so it leaves the picture at 3.6 s.
  CheckCommand() {
    write("exit.toml", R"(name = "<Exit> & left"
      duration = 5
      settings.move.acceleration = 0
      camera = [{name = "a", position = [0, 1.5, 4.5], look_at = [0, 1.5, 0], fov = 90}]
      at = [{time = 0, cut_to = "a"}, {time = 2, move = [-1, 0]}])");
  }
};

TEST_F(CheckCommand, ListsFaultsAndFailsOnlyPastALimit) {
  EXPECT_EQ(run("check walk.toml"), 0) << out << err;
  EXPECT_EQ(run("check walk.toml exit.toml"), 1);
  EXPECT_THAT(out,
              AllOf(HasSubstr("ok     walk.toml"), HasSubstr("3.62 s  character lost (1.40 s)"),
                    HasSubstr("at [-8.1, 0.0, 0.0]"), HasSubstr("over the limit: lost")));
  EXPECT_EQ(run("check --limit lost=2790 exit.toml --brief"), 1);
  EXPECT_THAT(out, Not(HasSubstr("3.62 s")));
  EXPECT_EQ(run("check --limit lost=2810 exit.toml"), 0);
  EXPECT_EQ(run("check --limit lost=none exit.toml"), 0);
  EXPECT_EQ(run("check --set move.speed=2 exit.toml"), 0);
}

TEST_F(CheckCommand, JsonIsALineForEachFile) {
  EXPECT_EQ(run("check --json walk.toml exit.toml"), 1);
  const auto lines = trace();
  ASSERT_EQ(lines.size(), 2);
  EXPECT_EQ(lines[0]["ok"], true);
  EXPECT_EQ(lines[1]["over"], nlohmann::json::array({"lost"}));
  EXPECT_EQ(lines[1]["counts"]["lost"], 84);
  EXPECT_NEAR(lines[1]["rates"]["lost"], 2800, 1e-6);
  EXPECT_EQ(lines[1]["limits"]["hidden"], nullptr);
  EXPECT_EQ(lines[1]["faults"][0]["kind"], "lost");
  EXPECT_GT(lines[0]["sweeps"]["mean"], 0);
  EXPECT_EQ(lines[0]["rays"]["most"], 0);
}

TEST_F(CheckCommand, NeverWritesOverAFileThatAPersonWrote) {
  for (const std::string output : {"--save feel.toml", "--save notes", "--plot CASTLE.GLB"}) {
    const std::string name = output.substr(output.find(' ') + 1);
    write(name, "# mine");
    EXPECT_EQ(run("check exit.toml " + output), 2);
    EXPECT_THAT(err, HasSubstr("would overwrite"));
    EXPECT_EQ(read(name), "# mine");
  }
}

TEST_F(CheckCommand, SavesAFaultAndPlotsIt) {
  EXPECT_EQ(run("check exit.toml --save fault.toml --fault 1 --plot map.svg"), 1) << err;
  EXPECT_THAT(read("map.svg"), AllOf(HasSubstr("&lt;Exit&gt; &amp; left"), Not(HasSubstr("nan")),
                                     HasSubstr("1: character lost (1.40 s) at 3.62 s")));
  EXPECT_EQ(run("check --json fault.toml"), 1);
  EXPECT_LT(trace().at(0)["seconds"], 4);
  EXPECT_NEAR(trace().at(0)["faults"][0]["position"][0], -8.1, 0.1);
  EXPECT_EQ(run("check walk.toml --save none.toml"), 0);
  EXPECT_FALSE(std::filesystem::exists("none.toml"));
}

TEST_F(CheckCommand, RoamsAGltfLevelFromItsStartAndFightsItsTarget) {
  Gltf deck;
  deck.add_quad({-30, 2, -30}, {-30, 2, 30}, {30, 2, 30}, {30, 2, -30});
  write("deck.GLB", deck.glb(deck.json()));
  EXPECT_LE(run("check --level deck.GLB --minutes 3 --seed 9 --preset duel --json"), 1) << err;
  const nlohmann::json report = trace().at(0);
  EXPECT_EQ(report["steps"], 3 * 60 * 60);
  EXPECT_EQ(report["seed"], 9);
  EXPECT_GT(report["locked_seconds"], 0);
}

TEST_F(CheckCommand, BadRequestsNameTheirCause) {
  const std::string before = read("exit.toml");
  for (const auto& [arguments, cause] : std::initializer_list<std::pair<std::string, std::string>>{
           {"", "needs scenario files"},
           {"gone.toml", "gone.toml"},
           {"--level gone.glb", "gone.glb"},
           {"deck.glb", "--level"},
           {"walk.toml --level walk.toml", "excludes"},
           {"walk.toml --seed 2", "--level"},
           {"--level walk.toml --minutes nan", "--minutes must be a number"},
           {"walk.toml --preset dual", "duel"},
           {"walk.toml --limit jolts=1", "big_jolt"},
           {"walk.toml --limit jolt", "like jolt=20"},
           {"walk.toml --limit jolt=-1", "from 0 up"},
           {"walk.toml exit.toml --plot map.svg", "one scenario or level"},
           {"exit.toml --save exit.toml", "would overwrite"},
           {"exit.toml --save fault.toml --fault 2", "from 1 to 1"}}) {
    EXPECT_EQ(run("check " + arguments), 2) << arguments;
    EXPECT_THAT(err, HasSubstr(cause)) << arguments;
  }
  EXPECT_EQ(read("exit.toml"), before);
}

}  // namespace
}  // namespace bearing::test
