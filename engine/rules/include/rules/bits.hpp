#pragma once

#include <bit>
#include <cstdint>

/// Sets of squares as integers, in the two widths that boards need.
namespace crownhead::engine {

using Narrow = std::uint64_t;
using Wide = __uint128_t;

constexpr Narrow low_half(Wide bits) {
  return static_cast<Narrow>(bits);
}

constexpr Narrow high_half(Wide bits) {
  return static_cast<Narrow>(bits >> 64);
}

constexpr int count(Narrow bits) {
  return std::popcount(bits);
}

constexpr int count(Wide bits) {
  return count(low_half(bits)) + count(high_half(bits));
}

constexpr int lowest(Narrow bits) {
  return std::countr_zero(bits);
}

constexpr int lowest(Wide bits) {
  return low_half(bits) != 0 ? lowest(low_half(bits)) : 64 + lowest(high_half(bits));
}

constexpr int highest(Narrow bits) {
  return 63 - std::countl_zero(bits);
}

constexpr int highest(Wide bits) {
  return high_half(bits) != 0 ? 64 + highest(high_half(bits)) : highest(low_half(bits));
}

/// Stirs `bits` into `hash`, so that each of their bits moves all of the result's.
constexpr Narrow mix(Narrow hash, Narrow bits) {
  const Wide product = Wide{hash ^ bits ^ 0x2545f4914f6cdd1d} * 0x9e3779b97f4a7c15;
  return low_half(product) ^ high_half(product);
}

constexpr Narrow mix(Narrow hash, Wide bits) {
  return mix(mix(hash, low_half(bits)), high_half(bits));
}

/// The indexes of a set's bits, lowest first, for a range-based `for`.
template <class Bits>
class Each {
 public:
  constexpr explicit Each(Bits bits) : left_(bits) {}

  constexpr Each begin() const { return *this; }
  constexpr Each end() const { return Each(0); }
  constexpr int operator*() const { return lowest(left_); }
  constexpr void operator++() { left_ &= left_ - 1; }
  constexpr bool operator==(const Each&) const = default;

 private:
  Bits left_;
};

}  // namespace crownhead::engine
