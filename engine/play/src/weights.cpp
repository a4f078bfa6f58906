#include "expert/weights.hpp"

#include <bit>
#include <stdexcept>
#include <string>

#include "expert/features.hpp"

// The assembler reads the files, which takes no time to compile and leaves the weights on disk
// until they are used. It lists them as WeightFiles, with an empty one at the end.
asm(R"(
  .pushsection .data.rel.ro, "aw"
  .balign 8
crownhead_weight_files:
  .irp id, )" WEIGHTS_IDS R"(
    .quad 1f, 2f, 3f
    .pushsection .rodata
1:  .asciz "\id"
    .balign 64
2:  .incbin ")" WEIGHTS_FOLDER R"(/\id\().weights"
3:  .popsection
  .endr
  .quad 0, 0, 0
  .popsection
)");

namespace crownhead::engine::expert {

static_assert(std::endian::native == std::endian::little && sizeof(void*) == 8);

struct WeightFile {
  const char* id;
  const network::Parameters* network;
  const Weight* end;
};

extern "C" [[gnu::visibility("hidden")]] const WeightFile crownhead_weight_files[];

Weights shipped_weights(const Variant& variant) {
  const int size = facts::with(variant, []<const Variant & V>() { return Features<V>::size; });
  for (const WeightFile* file = crownhead_weight_files; file->id != nullptr; ++file) {
    if (file->id != variant.id) continue;
    const std::span terms(file->end - size, file->end);
    const auto is_followed_by_terms = [&](const void* end) { return end == terms.data(); };
    if (is_followed_by_terms(file->network)) return {nullptr, terms};
    if (is_followed_by_terms(file->network + 1)) return {file->network, terms};
  }
  throw std::logic_error("This build has no weights that fit " + std::string(variant.id) +
                         ". Train them, and build again.");
}

}  // namespace crownhead::engine::expert
