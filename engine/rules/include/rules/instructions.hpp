#pragma once

/// The program is built for any processor of its family. Every arm64 counts and finds bits in an
/// instruction or two. The first x86-64 could not, and had narrower vectors than today's, so there
/// the choice is made at run time.
namespace crownhead::engine {

#if defined(__x86_64__) && !defined(__AVX2__)

inline const bool has_newer_instructions = [] {
  __builtin_cpu_init();
  return __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("avx2");
}();

/// Fused multiply-add is left out: it rounds differently.
[[gnu::target("popcnt,bmi,bmi2,avx2"), gnu::flatten]] auto with_newer_instructions(
    const auto& work) {
  return work();
}

#endif

/// Calls `work`, in a copy compiled for this processor if there is one. The copy takes in all that
/// `work` calls, so mark as `noinline` what is rare, and any function that is called recursively.
auto at_full_speed(const auto& work) {
#if defined(__x86_64__) && !defined(__AVX2__)
  if (has_newer_instructions) return with_newer_instructions(work);
#endif
  return work();
}

}  // namespace crownhead::engine
