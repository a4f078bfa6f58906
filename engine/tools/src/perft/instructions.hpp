#pragma once

/// The program is built for any processor of its family. Every arm64 can count and find bits in an
/// instruction or two, but the first x86-64 could not, so there the choice is made at run time.
namespace crownhead::engine {

#if defined(__x86_64__)

inline const bool has_bit_instructions = [] {
  __builtin_cpu_init();
  return __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2");
}();

[[gnu::target("popcnt,bmi,bmi2"), gnu::flatten]] auto with_bit_instructions(const auto& work) {
  return work();
}

#endif

/// Calls `work`, in a copy compiled for this processor if there is one. The copy takes in all that
/// `work` calls, so mark as `noinline` what is rare, and any function that is called recursively.
auto at_full_speed(const auto& work) {
#if defined(__x86_64__)
  if (has_bit_instructions) return with_bit_instructions(work);
#endif
  return work();
}

}  // namespace crownhead::engine
