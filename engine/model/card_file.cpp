#include "model/card_file.hpp"

#include <fmt/format.h>

#include "model/encoding.hpp"
#include "model/json_parse.hpp"

namespace warpglass {
namespace {

struct CardFigure {
  const char* key;
  double CardProfile::*member;
};

constexpr CardFigure card_figures[] = {{"clock_rate", &CardProfile::clock_rate},
                                       {"empty_kernel_seconds", &CardProfile::empty_kernel_seconds},
                                       {"code_fetch_seconds", &CardProfile::code_fetch_seconds},
                                       {"next_kernel_seconds", &CardProfile::next_kernel_seconds},
                                       {"launch_seconds", &CardProfile::launch_seconds},
                                       {"block_start_seconds", &CardProfile::block_start_seconds},
                                       {"warp_start_cycles", &CardProfile::warp_start_cycles},
                                       {"block_turnover_cycles", &CardProfile::block_turnover_cycles},
                                       {"logic_cycles", &CardProfile::logic_cycles},
                                       {"multiply_cycles", &CardProfile::multiply_cycles},
                                       {"float_cycles", &CardProfile::float_cycles},
                                       {"double_cycles", &CardProfile::double_cycles},
                                       {"special_cycles", &CardProfile::special_cycles},
                                       {"float_latency", &CardProfile::float_latency},
                                       {"double_latency", &CardProfile::double_latency},
                                       {"special_latency", &CardProfile::special_latency},
                                       {"branch_latency", &CardProfile::branch_latency},
                                       {"barrier_cycles", &CardProfile::barrier_cycles},
                                       {"barrier_latency", &CardProfile::barrier_latency},
                                       {"wavefront_cycles", &CardProfile::wavefront_cycles},
                                       {"shared_latency", &CardProfile::shared_latency},
                                       {"l1_latency", &CardProfile::l1_latency},
                                       {"port_load_cycles", &CardProfile::port_load_cycles},
                                       {"port_store_cycles", &CardProfile::port_store_cycles},
                                       {"l2_latency", &CardProfile::l2_latency},
                                       {"l2_rate", &CardProfile::l2_rate},
                                       {"l2_load_seconds", &CardProfile::l2_load_seconds},
                                       {"l2_store_seconds", &CardProfile::l2_store_seconds},
                                       {"l2_kept_bytes", &CardProfile::l2_kept_bytes},
                                       {"atomic_seconds", &CardProfile::atomic_seconds},
                                       {"float_atomic_seconds", &CardProfile::float_atomic_seconds},
                                       {"dram_latency", &CardProfile::dram_latency},
                                       {"dram_read_rate", &CardProfile::dram_read_rate},
                                       {"dram_write_rate", &CardProfile::dram_write_rate},
                                       {"dram_copy_rate", &CardProfile::dram_copy_rate},
                                       {"dram_fetch_bytes", &CardProfile::dram_fetch_bytes},
                                       {"dram_scattered_seconds", &CardProfile::dram_scattered_seconds},
                                       {"flushed_bytes", &CardProfile::flushed_bytes},
                                       {"mapped_latency", &CardProfile::mapped_latency},
                                       {"mapped_read_rate", &CardProfile::mapped_read_rate},
                                       {"mapped_write_rate", &CardProfile::mapped_write_rate},
                                       {"duplex_rate", &CardProfile::duplex_rate}};

/// A card with no tensor cores lacks these.
constexpr CardFigure tensor_figures[] = {{"tensor_cycles", &CardProfile::tensor_cycles},
                                         {"tensor_latency", &CardProfile::tensor_latency}};

constexpr std::pair<const char*, CopyTimes CardProfile::*> copy_keys[] = {
    {"pinned_upload", &CardProfile::pinned_upload},
    {"pinned_download", &CardProfile::pinned_download},
    {"pageable_upload", &CardProfile::pageable_upload},
    {"pageable_download", &CardProfile::pageable_download}};

struct SmFigure {
  const char* key;
  int SmLimits::*member;
  int least;
  int most;
};

constexpr SmFigure sm_figures[] = {{"threads", &SmLimits::threads, 1024, 8192},
                                   {"blocks", &SmLimits::blocks, 1, 128},
                                   {"registers", &SmLimits::registers, 1 << 15, 1 << 20},
                                   {"block_registers", &SmLimits::block_registers, 1 << 15, 1 << 20},
                                   {"schedulers", &SmLimits::schedulers, 1, 16},
                                   {"shared_bytes", &SmLimits::shared_bytes, 48 << 10, 1 << 24},
                                   {"block_shared_bytes", &SmLimits::block_shared_bytes, 48 << 10, 1 << 24},
                                   {"reserved_shared_bytes", &SmLimits::reserved_shared_bytes, 0, 1 << 14}};

/// The model divides by these figures, and loops over some, so one that no card could have is refused.
template <class Number>
Number within(const Node& node, Number least, Number most) {
  const auto number = node.as<Number>();
  if (number < least || number > most) {
    node.refuse(clause("from {least} to {most}",
                       {{"least", fmt::format("{}", least)}, {"most", fmt::format("{}", most)}}));
  }
  return number;
}

/// A key ends with its unit.
double decode_figure(const Node& node, std::string_view key) {
  if (key.ends_with("seconds")) return within(node, 1e-14, 10.0);
  if (key.ends_with("rate")) return within(node, 1e6, 1e16);
  return key.ends_with("bytes") ? within(node, 0.0, 1e12) : within(node, 0.01, 1e6);
}

}  // namespace

Json encode(const CardProfile& card) {
  Json json{{"type", "card"}, {"format", card_format}, {"date", card.date}, {"gpu", encode(card.gpu)}};
  for (const SmFigure& figure : sm_figures) json["sm"][figure.key] = card.sm.*figure.member;
  for (const CardFigure& figure : card_figures) json["measured"][figure.key] = card.*figure.member;
  for (const CardFigure& figure : tensor_figures) {
    if (card.tensor_cycles > 0) json["measured"][figure.key] = card.*figure.member;
  }
  for (const auto& [key, member] : copy_keys) json["copy_seconds"][key] = (card.*member).seconds;
  return json;
}

CardProfile decode_card(const Node& node) {
  if (const auto format = within(node.at("format"), 1, 1'000'000); format > card_format) {
    throw Refusal(say("newer-card-format",
                      "This profile is in format {format:plain}, and this Warpglass reads format {known}. "
                      "Open it with a newer one.",
                      {{"format", format}, {"known", card_format}}));
  }
  CardProfile card{.date = decode_name(node.at("date")), .gpu = decode_gpu(node.at("gpu"))};
  within(node.at("gpu").at("multiprocessors"), 1, 1024);
  within<Count>(node.at("gpu").at("l2_bytes"), 1024, Count{1} << 40);
  for (const SmFigure& figure : sm_figures)
    card.sm.*figure.member = within(node.at("sm").at(figure.key), figure.least, figure.most);
  for (const CardFigure& figure : card_figures)
    card.*figure.member = decode_figure(node.at("measured").at(figure.key), figure.key);
  for (const CardFigure& figure : tensor_figures) {
    if (const auto given = node.at("measured").find(figure.key))
      card.*figure.member = decode_figure(*given, figure.key);
  }
  for (const auto& [key, member] : copy_keys) {
    const Node list = node.at("copy_seconds").at(key);
    const std::vector<Node> times = list.items();
    if (times.size() != CopyTimes::sizes.size()) list.refuse("a list of five times");
    for (std::size_t i = 0; i < times.size(); ++i)
      (card.*member).seconds[i] = decode_figure(times[i], "seconds");
  }
  return card;
}

std::string write_card(const CardProfile& card) {
  return encode(card).dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

CardProfile read_card(std::string_view bytes) {
  const Json json = parse_json(decode_text(bytes).text);
  if (!json.is_object() || json.value("type", Json()) != "card")
    throw Refusal(say("not-a-card", "This is not a card's profile, as warpglass-cli calibrate writes it."));
  return decode_card(Node(json));
}

}  // namespace warpglass
