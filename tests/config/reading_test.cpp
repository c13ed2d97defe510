#include <gmock/gmock.h>

#include "bearing/config.hpp"
#include "files.hpp"
#include "sim/scenario.hpp"

namespace bearing::test {
namespace {

using namespace std::string_literals;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string settings_fault(const std::string& text) {
  Settings settings;
  return parse_settings(text, settings, "f").message;
}

template <class Read>
std::string fault_of(Read read) {
  try {
    read();
  } catch (const files::BadInput& error) {
    return error.what();
  }
  return "";
}

std::string scenario_fault(const std::string& text) {
  return fault_of([&] { sim::parse_scenario(text, "f"); });
}

TEST(SettingsTable, ANumberThatStandsForAnotherNamesOneOfTheSameUnit) {
  EXPECT_STREQ(find_setting("move.stopping")->same_as, "move.acceleration");
  for (const SettingInfo& setting : settings_table()) {
    EXPECT_EQ(setting.same_as != nullptr,
              std::string_view(setting.rule).find("or -1 for") != std::string_view::npos)
        << setting.key;
    if (setting.same_as == nullptr) continue;
    ASSERT_NE(find_setting(setting.same_as), nullptr) << setting.key;
    EXPECT_STREQ(find_setting(setting.same_as)->unit, setting.unit);
  }
}

TEST(MergedSettings, KeepWhatTheFileDoesNotNameAndAreJudgedWithIt) {
  Settings settings;
  settings.move.speed = 3;
  settings.camera.min_pitch = -85;
  // Below the default least pitch, but not below this one.
  EXPECT_EQ(merge_settings("preset = 'unheard of'\ncamera = { max_pitch = -75, rest_pitch = -80 }",
                           settings)
                .message,
            "");
  EXPECT_EQ(settings.camera.max_pitch, -75);
  EXPECT_EQ(settings.move.speed, 3);
  EXPECT_THAT(merge_settings("move.speed = 4\ncamera.min_pitch = 0", settings, "f").message,
              StartsWith("f:2"));
  EXPECT_EQ(settings.move.speed, 3);
}

TEST(BadToml, AValueShowsItsLineAndHowValuesAreWritten) {
  for (const std::string line :
       {"preset = shooter", "preset = tank", "preset = “duel”", "preset = héros", "a = True",
        "a = yes", "a = 0,5", "a = .5", "a = 5 m/s", "a = 90°", "a ="}) {
    EXPECT_THAT(settings_fault("# é\r\n" + line + "\r\n"),
                AllOf(StartsWith("f:2: "), HasSubstr("\n    " + line + "\n"), HasSubstr("quotes"),
                      HasSubstr("0.5"), HasSubstr("true or false")));
  }
  for (const char* line : {"move.speed = '5'", "look.invert_y = 'true'"})
    EXPECT_THAT(settings_fault(line), HasSubstr("only text goes in quotes"));
}

TEST(BadToml, AnyOtherFaultShowsItsLineToo) {
  for (const std::string line : {"speed: 5", "[move", "[=", "[élan]", "a = [}", "// note"}) {
    EXPECT_THAT(settings_fault("\n\n" + line + "\n\n\n[look]\n"),
                AllOf(StartsWith("f:3: "), HasSubstr("\n    " + line + "\n")));
  }
  EXPECT_THAT(settings_fault("'élan' = 1"), HasSubstr("élan is not a known key"));
  EXPECT_THAT(settings_fault("a = [" + std::string(500, ' ') + "oops]"), HasSubstr("oops"));
  EXPECT_THAT(settings_fault("\n# caf\xE9\n"), AllOf(StartsWith("f:2: "), HasSubstr("UTF-8")));
  EXPECT_THAT(settings_fault("\xFF\xFE\n\0#\0\x3D\xD8"s), StartsWith("f:2: "));
}

TEST(WrongSection, EverySettingIsPointedToItsOwn) {
  for (const SettingInfo& setting : settings_table()) {
    const std::string key = setting.key;
    const std::string section = key.substr(0, key.find('.'));
    const std::string leaf = key.substr(section.size() + 1);
    const std::string wrong = find_setting("dodge." + leaf) == nullptr ? "dodge" : "look";
    const std::string misplaced = std::string(wrong).append(".").append(leaf);
    if (find_setting(misplaced) != nullptr) continue;
    const std::string line = misplaced + " = 1";
    EXPECT_THAT(settings_fault(line), HasSubstr("[" + section + "]"));
    EXPECT_THAT(scenario_fault("duration = 1\nsettings." + line),
                HasSubstr("[settings." + section + "]"));
    EXPECT_THAT(fault_of([&] { files::read_assignment(line); }), HasSubstr(key));
    EXPECT_THAT(fault_of([&] { files::read_assignment(leaf + "=1"); }), HasSubstr(key));
  }
}

TEST(WrongSection, TheTopOfTheFileIsASectionToo) {
  EXPECT_THAT(settings_fault("sprint_speed = 1"), HasSubstr("under [move]"));
  EXPECT_THAT(settings_fault("[move]\npreset = 'duel'"), HasSubstr("top of the file"));
  EXPECT_THAT(settings_fault("[settings.move]"), HasSubstr("writes [move]"));
  EXPECT_THAT(scenario_fault("duration = 1\n[move]"), HasSubstr("[settings.move]"));
  EXPECT_THAT(scenario_fault("duration = 1\n[camera]\nlag = 1"), HasSubstr("[settings.camera]"));
  EXPECT_THAT(scenario_fault("[[box]]\nduration = 1"),
              AllOf(StartsWith("f:2: "), HasSubstr("top of the file")));
}

TEST(Pair, IsReportedAtWhicheverHalfTheFileSets) {
  EXPECT_EQ(settings_fault("camera.min_pitch = 20\ncamera.max_pitch = 10"),
            "f:1: camera.min_pitch must be at most camera.max_pitch (10), not 20");
  EXPECT_THAT(settings_fault("[strafe]\nswing_done = 1\nbackpedal_on = 1"),
              AllOf(StartsWith("f:3: strafe.backpedal_on is 1"), HasSubstr("backpedal_off")));
}

TEST(Limits, PunctuationInCommentsAndNamesIsNotStructure) {
  EXPECT_EQ(settings_fault("#" + std::string(3'000'000, ',') + "\n# it's " + std::string(999, '.') +
                           std::string(999, '[') + "\nmove.speed = 1"),
            "");
  std::string boxes = "duration = 1\nname = '[[[[[[[[[[[[[[[[[[[[ a.b.c.'\nbox = [";
  for (int i = 0; i < 500; ++i) boxes += "{center = [0.5, 1.5, 2.5], yaw = 0.5},";
  EXPECT_EQ(scenario_fault(boxes + "]"), "");
}

TEST(Limits, NoKindOfTextOrCommentCountsTowardThem) {
  std::string prose;
  for (int i = 0; i < 300; ++i) prose += "Go on. ";
  std::string headings;
  for (int i = 0; i < 1100; ++i) headings += "[take " + std::to_string(i) + "]\n";
  const std::vector<std::pair<std::string, std::string>> names{
      {"'" + prose + "\\'", prose + "\\"},
      {R"("\")" + prose + "\"", "\"" + prose},
      {"'''it's " + headings + prose + "''''", "it's " + headings + prose + "'"},
      {R"("""\""" )" + headings + R"(""")", R"(""" )" + headings},
      {"'' # " + prose + std::string(2'100'000, ',') + "it's", ""}};
  for (const auto& [written, name] : names)
    EXPECT_TRUE(sim::parse_scenario("name = " + written + "\nduration = 1.5", "f").name == name);
}

TEST(Letters, OfEveryPlaneStayAsTheyAreWrittenOrEscaped) {
  const auto name = [](const std::string& written) {
    return sim::parse_scenario("duration = 1\nname = " + written, "f").name;
  };
  EXPECT_EQ(name("'é\U000100E9\U001000E9'"), "é\U000100E9\U001000E9");
  EXPECT_EQ(name(R"("é\U000100e9\U000200E9\U001000E9")"), "é\U000100E9\U000200E9\U001000E9");
  EXPECT_EQ(name("\"\"\"a \\\n  é\"\"\""), "a é");
  EXPECT_THAT(settings_fault("# 🙂\n'élan' = 1"), StartsWith("f:2: élan is not a known key"));
  EXPECT_THAT(settings_fault("é = 1 # 🙂"), AllOf(HasSubstr("'é'"), HasSubstr("é = 1 # 🙂")));
}

TEST(Limits, QuotesDoNotHideAKeysDepth) {
  for (const char* part : {"\",=\".", "'#' . 1.1.", "\"]\"."}) {
    std::string key;
    for (int i = 0; i < 200'000; ++i) key += part;
    EXPECT_THAT(settings_fault(key + "a = 1"), HasSubstr("deep"));
    EXPECT_THAT(settings_fault("[" + key + "a]"), HasSubstr("deep"));
  }
}

TEST(Utf16, EitherByteOrderKeepsLettersOfEveryLength) {
  std::string little;
  std::string big;
  for (const char16_t unit : std::u16string(u"\uFEFFduration = 1\rname = 'aé、🙂'")) {
    const std::array halves{static_cast<char>(unit & 0xFFU), static_cast<char>(unit >> 8U)};
    little += {halves[0], halves[1]};
    big += {halves[1], halves[0]};
  }
  for (const std::string& text : {little, big})
    EXPECT_EQ(sim::parse_scenario(text, "f").name, "aé、🙂");
}

}  // namespace
}  // namespace bearing::test
