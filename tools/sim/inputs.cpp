#include "sim/inputs.hpp"

#include <algorithm>
#include <cmath>

namespace bearing::sim {
namespace {

constexpr float largest_sampled = 1e5F;

using Numbers = std::array<float, 3>;

Numbers numbers_of(const InputValue& value) {
  if (const auto* v = std::get_if<Vec3>(&value)) return {v->x, v->y, v->z};
  if (const auto* v = std::get_if<Vec2>(&value)) return {v->x, v->y};
  if (const auto* number = std::get_if<float>(&value)) return {*number};
  return {std::get<bool>(value) ? 1.0F : 0.0F};
}

// A value of the same type, with each of its numbers put through `change(number, place)`.
template <class Change>
InputValue changed(const InputValue& value, Change change) {
  Numbers n = numbers_of(value);
  for (std::size_t i = 0; i < width_of(value); ++i) n[i] = change(n[i], i);
  if (std::holds_alternative<Vec3>(value)) return Vec3{n[0], n[1], n[2]};
  if (std::holds_alternative<Vec2>(value)) return Vec2{n[0], n[1]};
  if (std::holds_alternative<float>(value)) return n[0];
  return n[0] != 0;
}

}  // namespace

std::vector<std::string_view> button_names(InputKind kind) {
  std::vector<std::string_view> names;
  for (const InputRow& row : input_table) {
    if (row.kind == kind) names.push_back(row.name);
  }
  return names;
}

Given::Given(std::string_view name, const InputValue& what) : row(&input_named(name)), value(what) {
  if (row->is_button() || value.index() != row->usual().index())
    throw std::logic_error("that input takes another kind of value");
}

void give(Inputs& inputs, const Given& given) {
  const auto& [row, value] = given;
  if (row->kind != InputKind::added) return row->set(inputs, value);
  const Numbers before = numbers_of(row->get(inputs));
  row->set(inputs, changed(value, [&](float number, std::size_t i) { return before[i] + number; }));
}

void set_buttons(Inputs& inputs, unsigned pressed, unsigned held) {
  for (const InputRow& row : input_table) {
    if (!row.is_button()) continue;
    unsigned& bits = row.kind == InputKind::press ? pressed : held;
    row.set(inputs, (bits & 1U) != 0);
    bits >>= 1U;
  }
}

void end_step(Inputs& inputs) {
  for (const InputRow& row : input_table) {
    if (row.kind != InputKind::lasting) row.reset(inputs);
  }
}

Given within_range(Given given) {
  const InputOptions& options = given.row->options;
  const Numbers usual = numbers_of(given.row->usual());
  given.value = changed(given.value, [&](float number, std::size_t i) {
    return std::isnan(number)
               ? usual[i]
               : static_cast<float>(std::clamp<double>(number, options.min, options.max));
  });
  return given;
}

std::string sampled_names() {
  std::string names;
  for (const InputRow& row : input_table) {
    if (row.options.sampled) names.append(names.empty() ? "" : ", ").append(row.name);
  }
  return names;
}

Sample sample_of(const Inputs& inputs, double time) {
  Sample sample{std::llround(time * 1e6)};
  std::size_t column = 0;
  for (const InputRow& row : input_table) {
    if (!row.options.sampled) continue;
    const Numbers usual = numbers_of(row.usual());
    const Numbers now = numbers_of(row.get(inputs));
    for (std::size_t i = 0; i < width_of(row.usual()); ++i) {
      sample.columns[column++] = static_cast<std::int32_t>(
          std::lround(std::clamp(now[i] - usual[i], -largest_sampled, largest_sampled) * 1000));
    }
  }
  return sample;
}

void give(Inputs& inputs, const Sample& sample) {
  std::size_t column = 0;
  for (const InputRow& row : input_table) {
    if (!row.options.sampled) continue;
    give(inputs, {row.name, changed(row.usual(), [&](float usual, std::size_t) {
                    return usual + static_cast<float>(sample.columns[column++]) / 1000;
                  })});
  }
}

}  // namespace bearing::sim
