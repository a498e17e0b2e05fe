#include "experiments/folders/array_filling.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>
#include <limits>

#include "measure/random.hpp"
#include "model/text.hpp"

namespace warpglass::folders {
namespace {

std::pair<double, double> limits_of(Element element) {
  return with_type(element, []<class T>(T) {
    return std::pair<double, double>(std::numeric_limits<T>::lowest(), std::numeric_limits<T>::max());
  });
}

bool is_whole(Element element) {
  return element != Element::f32 && element != Element::f64;
}

bool fits(double value, Element element) {
  const auto [least, most] = limits_of(element);
  return value >= least && value <= most && (!is_whole(element) || value == std::floor(value));
}

std::vector<double> read_raw(const std::string& bytes, Element element) {
  return with_type(element, [&](auto value) {
    if (bytes.size() % sizeof value != 0) {
      throw Refusal(say("ragged-data",
                        "The file has {bytes} bytes, which is no whole number of elements of {each}.",
                        {{"bytes", bytes.size()}, {"each", sizeof value}}));
    }
    std::vector<double> values;
    for (std::size_t at = 0; at < bytes.size(); at += sizeof value) {
      std::memcpy(&value, &bytes[at], sizeof value);
      values.push_back(value);
    }
    return values;
  });
}

/// Many spreadsheets write one and a half as `1,5`, which must not be taken for two numbers.
bool may_have_decimal_comma(const std::string& line, bool wants_points) {
  const auto comma = line.find(',');
  if (comma == std::string::npos) return false;
  const auto quoted = split(line, "\"");
  for (std::size_t i = 1; i < quoted.size(); i += 2) {
    if (quoted[i].find(',') != std::string::npos) return true;
  }
  const bool is_lone =
      comma == line.rfind(',') && std::isdigit(static_cast<unsigned char>(line[comma + 1])) != 0;
  return line.find_first_of(";\t") != std::string::npos || (wants_points && is_lone);
}

/// Passing over an empty cell would move every later number.
bool has_empty_cell(std::string line) {
  std::erase_if(line, [](char c) { return c == ' ' || c == '"'; });
  std::ranges::replace(line, ';', ',');
  line.erase(line.find_last_not_of(',') + 1);
  return line.starts_with(',') || line.find(",,") != std::string::npos;
}

std::vector<double> read_numbers(const std::string& text, const ArrayEntry& entry) {
  std::vector<double> values;
  const bool lacks_points = text.find('.') == std::string::npos;
  int number = 0;
  for (std::string line : split(plain_spaces(text), "\n")) {
    ++number;
    if (may_have_decimal_comma(line, !is_whole(entry.element) && lacks_points)) {
      throw Refusal(
          say("decimal-comma",
              "On line {line:plain} of {file}, a comma could be part of a number. Write decimal points, and "
              "no separators of thousands.",
              {{"line", number}, {"file", excerpt(entry.file.name)}}));
    }
    if (has_empty_cell(line)) {
      throw Refusal(say("empty-cell", "On line {line:plain} of {file}, a cell is empty.",
                        {{"line", number}, {"file", excerpt(entry.file.name)}}));
    }
    std::ranges::replace_if(
        line, [](char c) { return c == ',' || c == ';' || c == '\t' || c == '"'; }, ' ');
    for (const std::string& word : split(line, " ")) {
      if (word.empty()) continue;
      const char* const end = word.data() + word.size();
      const auto read = std::from_chars(word.data() + (word[0] == '+' ? 1 : 0), end, values.emplace_back());
      if (read.ec == std::errc() && read.ptr == end && fits(values.back(), entry.element)) continue;
      throw Refusal(say("bad-data",
                        "On line {line:plain} of {file}, “{text}” is not a number of type {type}.",
                        {{"line", number},
                         {"file", excerpt(entry.file.name)},
                         {"text", excerpt(word)},
                         {"type", element_names.at(static_cast<std::size_t>(entry.element))}}));
    }
  }
  return values;
}

/// By its name, so that an array keeps its values wherever it stands in the manifest.
Random random_for(const std::string& name, Count seed) {
  Count sequence = 0;
  for (const char letter : name) sequence = (sequence * 131 + letter) % (Count{1} << 48);
  return {seed, sequence};
}

}  // namespace

std::pair<double, double> random_range(const ArrayEntry& entry, const Names& names) {
  const bool whole = is_whole(entry.element);
  const double least = entry.minimum ? entry.minimum->value(names) : (whole ? 0 : -1);
  const double most = entry.maximum ? entry.maximum->value(names) : (whole ? 255 : 1);
  if (least <= most && fits(least, entry.element) && fits(most, entry.element)) return {least, most};
  entry.place.refuse(
      say("bad-random-range", "min and max must fit the array's type, with min no more than max."));
}

ArrayFilling::ArrayFilling(const Folder& folder) {
  for (const ArrayEntry& entry : folder.manifest.arrays) {
    if (entry.fill != ArrayEntry::Fill::file) continue;
    entry.file.place.blame([&] {
      const std::string suffix = lower_case(std::filesystem::path(entry.file.name).extension().string());
      auto values = suffix == ".txt" || suffix == ".csv"
                        ? read_numbers(folder.text(entry.file), entry)
                        : read_raw(folder.files.at(entry.file.name), entry.element);
      if (values.empty()) throw Refusal(say("no-data", "The file holds no numbers."));
      values_[entry.name] = std::make_shared<const std::vector<double>>(std::move(values));
    });
  }
}

Array ArrayFilling::make(const ArrayEntry& entry, const Names& names, Count seed) const {
  const Count count = entry.length.count(names, 1, Count{1} << 42);
  return with_type(entry.element, [&]<class T>(T) -> Array {
    const auto from = [&](auto value) { return input<T>(entry.name, count, value); };
    if (entry.fill == ArrayEntry::Fill::none) return {entry.name, entry.element, count};
    if (entry.fill == ArrayEntry::Fill::index) return from([](Count i) { return static_cast<T>(i); });
    if (entry.fill == ArrayEntry::Fill::file) {
      return from([values = values_.at(entry.name)](Count i) {
        return static_cast<T>((*values)[i % std::ssize(*values)]);
      });
    }
    if (entry.fill != ArrayEntry::Fill::random) return from([](Count) { return T{}; });

    const auto [least, most] = random_range(entry, names);
    const Random random = random_for(entry.name, seed);
    if constexpr (std::is_floating_point_v<T>) {
      return from([random, middle = static_cast<T>(least / 2 + most / 2),
                   half = static_cast<T>(most / 2 - least / 2)](Count i) {
        return middle + half * random.real<T>(i);
      });
    } else {
      return from([random, first = static_cast<Count>(least),
                   choices = static_cast<std::uint64_t>(most - least + 1)](Count i) {
        return static_cast<T>(first + static_cast<Count>(random.bits(i) % choices));
      });
    }
  });
}

}  // namespace warpglass::folders
