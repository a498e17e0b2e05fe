#include "simulator/arguments.hpp"

#include "measure/random.hpp"
#include "measure/vectorize.hpp"
#include "model/parse.hpp"
#include "model/text.hpp"
#include "ptx/numbers.hpp"

namespace warpglass::simulator {
namespace {

std::uint64_t float_bits(Type type, double value) {
  return type.bits == 32 ? std::bit_cast<std::uint32_t>(static_cast<float>(value))
                         : std::bit_cast<std::uint64_t>(value);
}

Buffer::Fill filler(Type type, bool random, std::size_t position) {
  return [type, random, numbers = Random(1, static_cast<Count>(position))](Count offset,
                                                                           std::span<std::byte> page) {
    const auto fill = [&]<class T>(T) {
      const Count first = offset / Count{sizeof(T)};
      const int count = static_cast<int>(page.size() / sizeof(T));
      T* const to = reinterpret_cast<T*>(page.data());
      vectorized([&] {
        const Random local = numbers;
        const auto draw = [&](Count i) {
          return std::is_integral_v<T> ? static_cast<T>(local.bits(i)) : static_cast<T>(local.real<float>(i));
        };
        if (random) {
          for (int i = 0; i < count; ++i) to[i] = draw(first + i);
        } else if constexpr (std::is_integral_v<T>) {
          for (int i = 0; i < count; ++i) to[i] = static_cast<T>(first + i);
        } else {
          for (int i = 0; i < count; ++i) to[i] = static_cast<T>(static_cast<double>(first) + i);
        }
      });
    };
    if (type.kind == 'f') return type.bits == 32 ? fill(float{}) : fill(double{});
    if (type.bits <= 16) return type.bits == 8 ? fill(std::uint8_t{}) : fill(std::uint16_t{});
    type.bits == 32 ? fill(std::uint32_t{}) : fill(std::uint64_t{});
  };
}

/// One argument, as typed.
class Argument {
 public:
  Argument(const ptx::Parameter& parameter, std::string_view text, std::size_t position,
           std::vector<std::string> names)
      : parameter_(parameter), text_(trim(text)), position_(position), names_(std::move(names)) {}

  /// Gives its bytes. A pointer among them lies `offset` bytes into the parameter.
  std::string place(Arguments& arguments, Memory& memory, std::size_t offset = 0) const {
    if (parameter_.aggregate) return place_struct(arguments, memory);
    std::uint64_t bits = 0;
    if (is_buffer()) {
      const Buffer made = buffer();
      bits = memory.allocate(made);
      arguments.buffers.push_back({position_, bits, made.bytes, offset});
    } else {
      bits = number();
    }
    return {reinterpret_cast<const char*>(&bits), static_cast<std::size_t>(parameter_.bytes)};
  }

 private:
  static std::optional<Type> type_typed(std::string_view text) {
    std::string name = lower_case(trim(text));
    if (!name.starts_with('i') && !name.starts_with('u') && !name.starts_with('f')) return std::nullopt;
    if (name.starts_with('i')) name[0] = 's';
    return ptx::type_named(name);
  }

  /// Each member is aligned to its width, as C++ lays them out.
  std::string place_struct(Arguments& arguments, Memory& memory) const {
    if (!text_.starts_with('{') || !text_.ends_with('}'))
      refuse("the kernel takes a struct by value there, typed as its members: {i32:64;f32[4096]}");
    std::string bytes;
    std::size_t number = 0;
    for (const std::string& text : split(text_.substr(1, text_.size() - 2), ";")) {
      const bool points = text.find('[') != std::string::npos;
      const std::size_t colon = text.find(':');
      const auto type = points ? Type{'u', 64} : type_typed(text.substr(0, colon));
      if (!type || (!points && colon == std::string::npos))
        refuse("a member is a buffer, or a number with its type, as in f32:0.5");
      bytes.resize(ptx::round_up(std::ssize(bytes), type->bytes()));
      const ptx::Parameter member{.type = *type, .bytes = type->bytes(), .pointer = points};
      bytes += Argument(member, std::string_view(text).substr(points ? 0 : colon + 1), position_,
                        {buffer_name(number++)})
                   .place(arguments, memory, bytes.size());
    }
    if (std::ssize(bytes) > parameter_.bytes || std::ssize(bytes) + 16 <= parameter_.bytes)
      refuse(clause("the struct has {size:plain} bytes, and these members {given:plain}",
                    {{"size", parameter_.bytes}, {"given", bytes.size()}}));
    bytes.resize(parameter_.bytes);
    return bytes;
  }

  std::string buffer_name(std::size_t member = 0) const {
    return member < names_.size() ? names_[member] : "argument " + std::to_string(position_);
  }

  bool is_buffer() const { return text_.find('[') != std::string_view::npos; }

  Buffer buffer() const {
    if (!may_point()) refuse_type();
    const std::size_t open = text_.find('[');
    const std::size_t close = text_.find(']', open);
    const auto type = type_typed(text_.substr(0, open));
    if (!type) refuse("a buffer's type is f32, f64, i8 to i64, or u8 to u64");
    if (close == std::string_view::npos) refuse("the bracket is not closed");
    const std::string_view contents = text_.substr(close + 1);
    if (!contents.empty() && contents != ":zero" && contents != ":random" && contents != ":unwritten")
      refuse("only :zero, :random or :unwritten may follow");
    const Count elements = count(text_.substr(open + 1, close - open - 1));
    if (elements < 0 || elements > Count{1} << 40) refuse("no buffer can have that length");
    return {buffer_name(),
            elements * type->bytes(),
            contents == ":zero" || contents == ":unwritten" ? nullptr
                                                            : filler(*type, contents == ":random", position_),
            false,
            "argument " + std::to_string(position_),
            0,
            contents == ":unwritten"};
  }

  std::uint64_t number() const {
    const Type type = parameter_.type;
    if (type.kind == 'f') {
      double value = 0;
      if (!ptx::read_all(text_, value) &&
          !(text_.ends_with('f') && ptx::read_all(text_.substr(0, text_.size() - 1), value)))
        refuse_type();
      return float_bits(type, value);
    }
    const bool negative = text_.starts_with('-');
    const std::string_view digits = text_.substr(negative ? 1 : 0);
    std::uint64_t size = 0;
    if (!ptx::read_all(digits, size)) size = count(digits);
    if (parameter_.pointer.value_or(false) && size != 0) refuse_type();
    // PTX does not say whether a parameter is signed.
    if (size > (negative ? type.mask() / 2 + 1 : type.mask()))
      refuse(clause("it does not fit {wanted}", {{"wanted", wanted()}}));
    return negative ? -size : size;
  }

  Count count(std::string_view text) const {
    try {
      return parse_count(text);
    } catch (const Refusal&) {
      if (is_buffer()) refuse("its length is not a whole number");
      refuse_type();
    }
  }

  bool may_point() const {
    return parameter_.pointer.value_or(true) && parameter_.type.bits == 64 && parameter_.type.kind != 'f';
  }

  Message wanted() const {
    if (parameter_.pointer.value_or(false)) return term("a buffer, such as f32[1024],");
    return clause(parameter_.type.kind == 'f' ? "a real number of {bits:plain} bits"
                                              : "a whole number of {bits:plain} bits",
                  {{"bits", parameter_.type.bits}});
  }

  [[noreturn]] void refuse_type() const {
    refuse(clause("the kernel takes {wanted} there", {{"wanted", wanted()}}));
  }
  [[noreturn]] void refuse(const char* why) const { refuse(term(why)); }
  [[noreturn]] void refuse(const Message& why) const {
    throw Refusal(say("bad-argument", "Argument {position} cannot be “{text}”: {why}.",
                      {{"position", position_}, {"text", excerpt(text_)}, {"why", why}})
                      .about("arg"));
  }

  const ptx::Parameter& parameter_;
  std::string_view text_;
  std::size_t position_;
  std::vector<std::string> names_;
};

}  // namespace

Arguments parse_arguments(const Program& program, const std::vector<std::string>& typed, Memory& memory,
                          const std::vector<std::vector<std::string>>& names) {
  check_argument_count(program, typed.size());
  Arguments arguments;
  for (std::size_t i = 0; i < typed.size(); ++i) {
    const Argument argument(program.parameters[i], typed[i], i,
                            i < names.size() ? names[i] : std::vector<std::string>());
    arguments.values.push_back(argument.place(arguments, memory));
  }
  return arguments;
}

}  // namespace warpglass::simulator
