// Each family of instructions against a model of one lane, written here in plain C++ from the PTX ISA. Every
// case runs on whole warps and with random lanes switched off, since those take different code.
#include <QTest>
#include <algorithm>
#include <cmath>
#include <functional>
#include <random>

#include "model/text.hpp"
#include "tests/simulator/traced.hpp"

using namespace warpglass;
using namespace warpglass::test;

namespace {

__extension__ using Wide = __int128;

constexpr int threads = 512;
constexpr Bits untouched = 0x5A5A5A5A5A5A5A5A;

struct Lane {
  Bits a, b, c, d, runs;
};

/// Random bits, small numbers, and the values at the edges of every type.
Bits draw(std::mt19937_64& random) {
  constexpr std::array<Bits, 12> edges{
      0,          1,          0x7FFF,     0x8000,        0x7FFFFFFF,    0x80000000,
      0xFFFFFFFF, 0x7F800000, 0xFF800000, Bits{1} << 63, ~Bits{0} >> 1, ~Bits{0}};
  switch (random() % 4) {
    case 0:
      return edges[random() % edges.size()];
    case 1:
      return random() % 140 - 70;
    default:
      return random();
  }
}

/// Runs `body` on every lane. In it, a16 to d64 are registers of those widths, and the result is the d of
/// `bits`.
std::vector<Lane> run(const std::string& body, int bits, bool all_lanes) {
  std::mt19937_64 random(7);
  std::vector<Lane> lanes(threads);
  for (Lane& lane : lanes) {
    lane = {draw(random), draw(random), draw(random), untouched, all_lanes || random() % 3 != 0};
    if (random() % 8 == 0) lane.b = lane.a;
  }
  std::string ptx =
      ".version 8.0\n.entry k(.param .u64 data) { .reg .pred p, q; .reg .b64 at, runs; .shared .b64 s[512];"
      ".reg .b16 a16, b16_, c16, d16; .reg .b32 a32, b32_, c32, d32, t; .reg .b64 a64, b64_, c64, d64;"
      "ld.param.u64 at, [data]; mad.wide.u32 at, %tid.x, 40, at;";
  for (const char* width : {"16", "32", "64"})
    ptx += replace_all(
        "ld.global.u# a#, [at]; ld.global.u# b#_, [at+8]; ld.global.u# c#, [at+16]; ld.global.u# d#, "
        "[at+24];",
        "#", width);
  ptx += "ld.global.u64 runs, [at+32]; setp.eq.u64 p, runs, 0; @p bra END;" + body +
         replace_all("END: st.global.u# [at+24], d#; ret; }", "#", std::to_string(bits));
  simulator::Device device;
  const Count bytes = threads * sizeof(Lane);
  const Bits address = device.memory().allocate({"lanes", bytes});
  device.memory().write(address, {reinterpret_cast<const char*>(lanes.data()), bytes});
  simulator::trace(device, {simulator::read_module(ptx), "k"}, {{1}, {threads}},
                   {{reinterpret_cast<const char*>(&address), sizeof address}});
  return elements<Lane>(device.memory().read(address, bytes));
}

template <class T>
T as(Bits bits) {
  T value;
  std::memcpy(&value, &bits, sizeof value);
  return value;
}

template <class T>
std::string type_name() {
  return (std::is_floating_point_v<T> ? "f" : (std::is_signed_v<T> ? "s" : "u")) +
         std::to_string(8 * sizeof(T));
}

/// In `text`, T stands for the type, and # for its bits.
template <class T, class Result>
void agree(std::string text, const std::function<Result(const Lane* warp, int lane)>& model) {
  text = replace_all(replace_all(text, ".T", "." + type_name<T>()), "#", std::to_string(8 * sizeof(T)));
  for (const bool all_lanes : {true, false}) {
    const std::vector<Lane> lanes = run(text, 8 * sizeof(Result), all_lanes);
    for (int i = 0; i < threads; ++i) {
      const Result want = lanes[i].runs != 0 ? model(&lanes[i - i % 32], i % 32) : as<Result>(untouched);
      const auto got = as<Result>(lanes[i].d);
      const bool same =
          (got == want && std::signbit(got) == std::signbit(want)) || (std::isnan(got) && std::isnan(want));
      QVERIFY2(same, qPrintable(QString("%1 of %2, %3, %4 gave %5")
                                    .arg(text.c_str())
                                    .arg(lanes[i].a, 0, 16)
                                    .arg(lanes[i].b, 0, 16)
                                    .arg(lanes[i].c, 0, 16)
                                    .arg(lanes[i].d, 0, 16)));
    }
  }
}

/// The same for an instruction that looks at its own lane alone.
template <class T, class Result = T>
void lanewise(const std::string& text,
              const std::function<std::type_identity_t<Result>(T a, T b, T c)>& model) {
  agree<T, Result>(text, [&](const Lane* warp, int i) {
    return model(as<T>(warp[i].a), as<T>(warp[i].b), as<T>(warp[i].c));
  });
}

template <class T>
void comparisons(const char* unordered_suffix) {
  const std::pair<std::string, std::function<bool(T, T)>> orders[] = {
      {"eq", std::equal_to()}, {"ne", [](T a, T b) { return a < b || a > b; }},
      {"lt", std::less()},     {"le", std::less_equal()},
      {"gt", std::greater()},  {"ge", std::greater_equal()}};
  for (const auto& order : orders) {
    lanewise<T>(
        "setp." + order.first + unordered_suffix + ".T q, a#, b#_; selp.b# d#, a#, c#, q;",
        [&](T a, T b, T c) {
          return order.second(a, b) || (*unordered_suffix != 0 && (std::isnan(a) || std::isnan(b))) ? a : c;
        });
  }
}

template <class T>
void integers() {
  using U = std::make_unsigned_t<T>;
  constexpr unsigned bits = 8 * sizeof(T);
  lanewise<T>("add.T d#, a#, b#_;", [](T a, T b, T) { return T(Wide{a} + b); });
  lanewise<T>("sub.T d#, a#, b#_;", [](T a, T b, T) { return T(Wide{a} - b); });
  lanewise<T>("mul.lo.T d#, a#, b#_;", [](T a, T b, T) { return T(Bits(a) * Bits(b)); });
  lanewise<T>("mad.lo.T d#, a#, b#_, c#;", [](T a, T b, T c) { return T(Bits(a) * Bits(b) + Bits(c)); });
  lanewise<T>("min.T d#, a#, b#_;", [](T a, T b, T) { return std::min(a, b); });
  lanewise<T>("max.T d#, a#, b#_;", [](T a, T b, T) { return std::max(a, b); });
  lanewise<T>("or.b# b#_, b#_, 1; div.T d#, a#, b#_;", [](T a, T b, T) { return T(Wide{a} / T(b | 1)); });
  lanewise<T>("or.b# b#_, b#_, 1; rem.T d#, a#, b#_;", [](T a, T b, T) { return T(Wide{a} % T(b | 1)); });
  lanewise<T>("and.b# d#, a#, b#_; xor.b# d#, d#, c#; not.b# d#, d#;",
              [](T a, T b, T c) { return T(~((a & b) ^ c)); });
  lanewise<T>("and.b32 t, b32_, 127; shl.b# d#, a#, t;",
              [](T a, T b, T) { return T((U(b) & 127) < bits ? Bits(a) << (b & 127) : 0); });
  lanewise<T>("and.b32 t, b32_, 127; shr.T d#, a#, t;", [](T a, T b, T) { return T(Wide{a} >> (b & 127)); });
  lanewise<T>("shl.b# d#, a#, 3; shr.T d#, d#, 5;", [](T a, T, T) { return T(T(Bits(a) << 3) >> 5); });
  lanewise<T>("shr.T a#, a#, 1; mul.hi.T d#, a#, b#_;",
              [](T a, T b, T) { return T(Wide{a >> 1} * b >> bits); });
  if constexpr (std::is_signed_v<T>) {
    lanewise<T>("neg.T d#, a#;", [](T a, T, T) { return T(-Wide{a}); });
    lanewise<T>("abs.T d#, a#;", [](T a, T, T) { return T(a < 0 ? -Wide{a} : a); });
  }
  if constexpr (bits == 32) {
    lanewise<T, Bits>("mul.wide.T d64, a32, b32_;", [](T a, T b, T) { return Bits(Wide{a} * b); });
    lanewise<T, Bits>("mul.wide.T d64, a32, 4; add.s64 d64, d64, -64;",
                      [](T a, T, T) { return Bits(Wide{a} * 4 - 64); });
  }
  comparisons<T>("");
}

template <class T>
void floats() {
  lanewise<T>("add.T d#, a#, b#_;", [](T a, T b, T) { return a + b; });
  lanewise<T>("sub.T d#, a#, b#_;", [](T a, T b, T) { return a - b; });
  lanewise<T>("mul.T d#, a#, b#_;", [](T a, T b, T) { return a * b; });
  lanewise<T>("div.rn.T d#, a#, b#_;", [](T a, T b, T) { return a / b; });
  lanewise<T>("fma.rn.T d#, a#, b#_, c#;", [](T a, T b, T c) { return std::fma(a, b, c); });
  lanewise<T>("sqrt.rn.T d#, a#;", [](T a, T, T) { return std::sqrt(a); });
  lanewise<T>("rcp.rn.T d#, a#;", [](T a, T, T) { return 1 / a; });
  lanewise<T>("abs.T d#, a#; neg.T d#, d#;", [](T a, T, T) { return -std::abs(a); });
  lanewise<T>("min.T d#, a#, b#_; abs.T d#, d#;",
              [](T a, T b, T) { return std::abs(std::isnan(a) || b < a ? b : a); });
  lanewise<T>("max.T d#, a#, b#_; abs.T d#, d#;",
              [](T a, T b, T) { return std::abs(std::isnan(a) || b > a ? b : a); });
  lanewise<T>("cvt.rmi.T.T d#, a#;", [](T a, T, T) { return std::floor(a); });
  comparisons<T>("");
  comparisons<T>("u");
}

template <class To, class From>
void conversion() {
  constexpr bool from_float = std::is_floating_point_v<From>;
  constexpr bool to_float = std::is_floating_point_v<To>;
  const std::string rounding =
      to_float ? (from_float && sizeof(To) > sizeof(From) ? "" : ".rn") : (from_float ? ".rzi" : "");
  const std::string text =
      "cvt" + rounding + "." + type_name<To>() + ".T d" + std::to_string(8 * sizeof(To)) + ", a#;";
  if constexpr (from_float && !to_float) {
    // What a NaN becomes depends on the types, so none is left.
    lanewise<From, To>("min.T a#, a#, 0d7FE0000000000000;" + text, [](From a, From, From) {
      using Limits = std::numeric_limits<To>;
      if (std::isnan(a) || a >= From(Limits::max())) return Limits::max();
      return a <= From(Limits::min()) ? Limits::min() : To(a);
    });
  } else if constexpr (!std::is_same_v<To, From>) {
    lanewise<From, To>(text, [](From a, From, From) { return To(a); });
  }
}

template <class... Types>
void conversions() {
  const auto to = []<class To>(To) { (conversion<To, Types>(), ...); };
  (to(Types()), ...);
}

using U32 = std::uint32_t;
using S32 = std::int32_t;

/// `body` has the mask of the running lanes in t.
void across_lanes(const std::string& body, const std::function<U32(const Lane* warp, int lane)>& model) {
  agree<U32, U32>("activemask.b32 t;" + body, model);
}

U32 lanes_with(const Lane* warp, const std::function<bool(const Lane&)>& holds) {
  U32 mask = 0;
  for (int i = 0; i < 32; ++i) mask |= U32{warp[i].runs != 0 && holds(warp[i])} << i;
  return mask;
}

}  // namespace

class InstructionsTest : public QObject {
  Q_OBJECT

 private slots:
  void integer_arithmetic() {
    integers<std::int16_t>();
    integers<std::uint16_t>();
    integers<S32>();
    integers<U32>();
    integers<std::int64_t>();
    integers<Bits>();
    lanewise<S32>("add.sat.s32 d32, a32, b32_;",
                  [](S32 a, S32 b, S32) { return std::clamp<Count>(Count{a} + b, INT32_MIN, INT32_MAX); });
    lanewise<U32>("add.cc.u32 d32, a32, b32_; addc.u32 d32, c32, 0;",
                  [](U32 a, U32 b, U32 c) { return c + (a + b < a); });
  }

  void bit_fields() {
    lanewise<U32>("popc.b32 d32, a32;", [](U32 a, U32, U32) { return std::popcount(a); });
    lanewise<U32>("clz.b32 d32, a32;", [](U32 a, U32, U32) { return std::countl_zero(a); });
    lanewise<U32>("brev.b32 d32, a32; bfind.u32 d32, d32;",
                  [](U32 a, U32, U32) { return 31 - std::countr_zero(a); });
    lanewise<U32>("shf.l.wrap.b32 d32, a32, a32, b32_;",
                  [](U32 a, U32 b, U32) { return std::rotl(a, static_cast<int>(b % 32)); });
    lanewise<U32>("bfe.s32 d32, a32, 8, 8;",
                  [](U32 a, U32, U32) { return static_cast<std::int8_t>(a >> 8); });
    lanewise<U32>("bfi.b32 d32, a32, b32_, 4, 8;",
                  [](U32 a, U32 b, U32) { return (b & ~0xFF0U) | (a & 0xFF) << 4; });
    lanewise<U32>("prmt.b32 d32, a32, b32_, 0x5410;",
                  [](U32 a, U32 b, U32) { return (a & 0xFFFF) | b << 16; });
    lanewise<U32>("lop3.b32 d32, a32, b32_, c32, 0xCA;",
                  [](U32 a, U32 b, U32 c) { return (a & b) | (~a & c); });
    lanewise<Bits, U32>("mov.b64 {_, d32}, a64;", [](Bits a, Bits, Bits) { return a >> 32; });
    lanewise<U32, Bits>("mov.b64 d64, {a32, b32_};", [](U32 a, U32 b, U32) { return a | Bits{b} << 32; });
  }

  void float_arithmetic() {
    floats<float>();
    floats<double>();
  }

  void half_precision() {
    lanewise<U32>("and.b32 a32, a32, 0xBFFFBFFF; add.f16x2 d32, a32, 0x80008000;",
                  [](U32 a, U32, U32) { return a & 0xBFFFBFFF; });
    lanewise<U32>(
        "and.b32 a32, a32, 4095; cvt.rn.f16.u32 d16, a32; cvt.rzi.u32.f16 d32, d16;",
        [](U32 a, U32, U32) { return (a & 4095) < 2048 || a % 2 == 0 ? a & 4095 : ((a & 4095) + 1) & ~3U; });
    lanewise<U32, float>("and.b16 a16, a16, 511; fma.rn.f16 d16, a16, 0x4000, a16; cvt.f32.f16 d32, d16;",
                         [](U32 a, U32, U32) { return std::ldexp(3.0F * static_cast<float>(a & 511), -24); });
    lanewise<U32>("cvt.rn.f16x2.f32 d32, 0f47800000, 0fBF800000;", [](U32, U32, U32) { return 0x7C00BC00; });
  }

  void conversions_between_all_types() {
    conversions<std::int16_t, std::uint16_t, S32, U32, std::int64_t, Bits, float, double>();
    lanewise<S32>("cvt.sat.u8.s32 d32, a32;", [](S32 a, S32, S32) { return std::clamp(a, 0, 255); });
    lanewise<U32, float>("cvt.rz.f32.u32 d32, a32;", [](U32 a, U32, U32) {
      return static_cast<float>(a & ~0U << std::max(8 - std::countl_zero(a), 0));
    });
  }

  void loads_and_stores() {
    const std::string own = "mov.u32 t, s; mad.lo.u32 t, %tid.x, 8, t; st.shared.u64 [t], a64;";
    lanewise<Bits, S32>(own + "ld.shared.s8 d32, [t+3];",
                        [](Bits a, Bits, Bits) { return static_cast<std::int8_t>(a >> 24); });
    lanewise<Bits>(own + "ld.shared.s32 d64, [t+4];",
                   [](Bits a, Bits, Bits) { return static_cast<S32>(a >> 32); });
    lanewise<Bits>(own + "st.shared.u16 [t+2], b16_; ld.shared.u64 d64, [t];",
                   [](Bits a, Bits b, Bits) { return (a & ~Bits{0xFFFF0000}) | (b & 0xFFFF) << 16; });
    lanewise<Bits, U32>("ld.v2.u32 {c32, d32}, [at+8];", [](Bits, Bits b, Bits) { return b >> 32; });
  }

  void atomics() {
    const auto update = [](const std::string& atomic) {
      return "st.global.b# [at+24], a#; atom.global." + atomic + "; ld.global.b# d#, [at+24];";
    };
    lanewise<U32>(update("add.T d#, [at+24], b#_"), [](U32 a, U32 b, U32) { return a + b; });
    lanewise<S32>(update("min.T d#, [at+24], b#_"), [](S32 a, S32 b, S32) { return std::min(a, b); });
    lanewise<Bits>(update("max.T d#, [at+24], b#_"), [](Bits a, Bits b, Bits) { return std::max(a, b); });
    lanewise<U32>(update("inc.T d#, [at+24], b#_"), [](U32 a, U32 b, U32) { return a >= b ? 0 : a + 1; });
    lanewise<U32>(update("dec.T d#, [at+24], b#_"),
                  [](U32 a, U32 b, U32) { return a == 0 || a > b ? b : a - 1; });
    lanewise<Bits>(update("cas.b64 d#, [at+24], b#_, c#"),
                   [](Bits a, Bits b, Bits c) { return a == b ? c : a; });
    lanewise<double>(update("add.T d#, [at+24], b#_"), [](double a, double b, double) { return a + b; });
    const auto flush = [](float x) {
      return std::fpclassify(x) == FP_SUBNORMAL ? std::copysign(0.0F, x) : x;
    };
    lanewise<float>(update("add.T d#, [at+24], b#_"),
                    [&](float a, float b, float) { return flush(flush(a) + flush(b)); });
    lanewise<float>(
        "mov.u32 t, s; mad.lo.u32 t, %tid.x, 8, t; st.shared.b32 [t], a32; red.shared.add.f32 [t], b32_; "
        "ld.shared.b32 d32, [t];",
        [](float a, float b, float) { return a + b; });
  }

  void shuffles_and_votes() {
    // The simulator gives 0 for a lane that takes no part.
    const auto from = [](const Lane* warp, int lane) {
      return warp[lane].runs != 0 ? static_cast<U32>(warp[lane].a) : 0;
    };
    across_lanes("shfl.sync.idx.b32 d32, a32, b32_, 31, t;",
                 [&](const Lane* w, int i) { return from(w, static_cast<int>(w[i].b % 32)); });
    across_lanes("shfl.sync.bfly.b32 d32, a32, 5, 31, t;",
                 [&](const Lane* w, int i) { return from(w, i ^ 5); });
    across_lanes("shfl.sync.up.b32 d32, a32, 3, 0, t;",
                 [&](const Lane* w, int i) { return from(w, i < 3 ? i : i - 3); });
    across_lanes("shfl.sync.down.b32 d32, a32, 2, 0x181F, t;",
                 [&](const Lane* w, int i) { return from(w, i % 8 < 6 ? i + 2 : i); });
    const auto is_less = [](const Lane& lane) { return lane.a <= lane.b; };
    across_lanes("setp.le.u64 q, a64, b64_; vote.sync.ballot.b32 d32, q, t;",
                 [&](const Lane* w, int) { return lanes_with(w, is_less); });
    const auto is_rare = [](const Lane& lane) { return lane.a == 1; };
    across_lanes("setp.eq.u64 q, a64, 1; vote.sync.any.pred q, q, t; selp.u32 d32, 1, 0, q;",
                 [&](const Lane* w, int) { return lanes_with(w, is_rare) != 0; });
    across_lanes("setp.ne.u64 q, a64, 1; vote.sync.all.pred q, q, t; selp.u32 d32, 1, 0, q;",
                 [&](const Lane* w, int) { return lanes_with(w, is_rare) == 0; });
    across_lanes("match.any.sync.b64 d32, a64, t;", [](const Lane* w, int i) {
      return lanes_with(w, [&](const Lane& lane) { return lane.a == w[i].a; });
    });
    across_lanes("redux.sync.add.u32 d32, a32, t;", [&](const Lane* w, int) {
      U32 sum = 0;
      for (int i = 0; i < 32; ++i) sum += from(w, i);
      return sum;
    });
  }
};

QTEST_GUILESS_MAIN(InstructionsTest)
#include "instructions_test.moc"
