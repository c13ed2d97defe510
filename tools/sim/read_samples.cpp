// Reads the rows of whole numbers in which a recording keeps what can change in every step.
#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "sim/reading.hpp"

namespace bearing::sim {
namespace {

template <std::size_t Width>
using Row = std::array<std::int64_t, Width>;

// Any numbers that are left off are 0.
template <std::size_t Width>
std::optional<Row<Width>> read_row(std::string_view row, const Row<Width>& most) {
  Row<Width> numbers{};
  for (std::size_t count = 0;; ++count) {
    row.remove_prefix(std::min(row.find_first_not_of(" \t"), row.size()));
    if (row.empty()) return numbers;
    if (count == numbers.size()) return std::nullopt;
    const std::string_view word = row.substr(0, row.find_first_of(" \t"));
    const auto [end, error] =
        std::from_chars(word.data(), word.data() + word.size(), numbers[count]);
    const std::int64_t least = count == 0 ? 0 : -most[count];
    if (error != std::errc() || end != word.data() + word.size() || numbers[count] < least ||
        numbers[count] > most[count])
      return std::nullopt;
    row.remove_prefix(word.size());
  }
}

constexpr std::int64_t longest_gap = 1'000'000'000'000;

// Calls `take(row, its number)`, with the first column counted from the start of play.
template <std::size_t Width, class Take>
void read_rows(const Value& value, const Row<Width>& most, const std::string& columns, Take take) {
  std::string_view text = value.text();
  std::int64_t now = 0;
  int taken = 0;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.find_first_not_of(" \t") == std::string_view::npos) continue;
    auto row = read_row(line, most);
    if (!row) {
      value.fail(fmt::format(
          "row {} must be up to {} whole numbers: microseconds since the row before, then {}",
          number, Width, columns));
    }
    if (++taken > 4'000'000) value.fail("has more than 4,000,000 rows");
    (*row)[0] = now += (*row)[0];
    take(*row, number);
  }
}

}  // namespace

void read_samples(const Value& value, Scenario& scenario) {
  Row<1 + sample_columns> most{};
  most.fill(1'000'000'000);
  most[0] = longest_gap;
  read_rows(value, most, sampled_names() + " in thousandths", [&](const auto& row, int) {
    Sample& sample = scenario.samples.emplace_back(Sample{.microseconds = row[0]});
    for (std::size_t i = 0; i < sample_columns; ++i)
      sample.columns[i] = static_cast<std::int32_t>(row[1 + i]);
  });
}

void read_steering(const Value& value, Scenario& scenario,
                   const std::function<bool(TargetId)>& known) {
  constexpr std::int64_t fastest = Steer::fastest;
  const Row<5> most{longest_gap, UINT32_MAX, fastest, fastest, fastest};
  read_rows(value, most, steering_columns, [&](const auto& row, int number) {
    const auto id = static_cast<TargetId>(row[1]);
    if (row[1] < 1 || !known(id))
      value.fail(fmt::format("row {} must have the id of a [[target]], not {}", number, row[1]));
    const auto part = [&](std::size_t i) { return static_cast<std::int32_t>(row[2 + i]); };
    scenario.steering.push_back({row[0], id, {part(0), part(1), part(2)}});
  });
}

}  // namespace bearing::sim
