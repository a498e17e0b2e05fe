#include "simulator/matrix_unit.hpp"

#include <cstring>

#include "simulator/arithmetic.hpp"

namespace warpglass::simulator {
namespace {

double matrix_element(const std::byte* matrix, Type type, Count index) {
  std::uint32_t bits = 0;
  std::memcpy(&bits, matrix + index * type.bytes(), type.bytes());
  if (type.kind != 'f') return static_cast<double>(static_cast<std::int64_t>(type.extend(bits)));
  return type.bits == 16 ? from_half(type, bits) : std::bit_cast<float>(bits);
}

std::uint64_t element_bits(Type type, double value) {
  if (type.kind != 'f') return static_cast<std::int64_t>(value);
  return type.bits == 16 ? to_half(type, value) : std::bit_cast<std::uint32_t>(static_cast<float>(value));
}

}  // namespace

void MatrixUnit::run(const BoundInstruction& step, Words* registers, const Program& program) {
  const Instruction& instruction = *step.instruction;
  if (instruction.op == Op::matrix_product) return multiply(program.products[instruction.target]);
  std::byte* word = matrices_[instruction.flags].data() + instruction.offset;
  for (int lane = 0; lane < warp_size; ++lane) {
    for (int i = 0; i < instruction.elements; ++i, word += 4) {
      if (instruction.op == Op::matrix_in) std::memcpy(word, &registers[step.in[i].low][lane], 4);
      if (instruction.op == Op::matrix_out) std::memcpy(&registers[step.out[i].low][lane], word, 4);
    }
  }
}

void MatrixUnit::multiply(const ptx::MatrixProduct& product) {
  const int m = product.m;
  const int n = product.n;
  const int k = product.k;
  std::array<double, most_elements> a{};
  std::array<double, most_elements> b{};
  std::array<double, most_elements> sums{};
  // Where an element lies among the lanes' registers, by its place in memory.
  const auto held_at = [&](int i) {
    if (!product.has_quartered_factors(product.factors)) return i;
    const int line = i / 16;
    const int along = i % 16;
    return (line % 8 * 4 + along % 8 / 2) * 8 + (along / 8 * 2 + line / 8) * 2 + along % 2;
  };
  for (int i = 0; i < m * k; ++i)
    a[product.a_by_columns ? i % m * k + i / m : i] =
        matrix_element(matrices_[ptx::matrix_a].data(), product.factors, held_at(i));
  for (int i = 0; i < k * n; ++i)
    b[product.b_by_columns ? i % k * n + i / k : i] =
        matrix_element(matrices_[ptx::matrix_b].data(), product.factors, held_at(i));
  std::byte* const c = matrices_[ptx::matrix_c].data();
  for (int i = 0; i < m * n; ++i) sums[i] = matrix_element(c, product.addend, i);

  for (int row = 0; row < m; ++row) {
    for (int step = 0; step < k; ++step) {
      for (int column = 0; column < n; ++column)
        sums[row * n + column] += a[row * k + step] * b[step * n + column];
    }
  }
  for (Count i = 0; i < Count{m} * n; ++i) {
    const std::uint64_t bits = element_bits(product.result, sums[i]);
    std::memcpy(c + i * product.result.bytes(), &bits, product.result.bytes());
  }
}

}  // namespace warpglass::simulator
