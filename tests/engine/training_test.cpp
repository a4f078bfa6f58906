#include "tools/training.hpp"

#include <vector>

#include "games.hpp"
#include "scratch.hpp"

namespace crownhead::engine::testing {
namespace {

std::vector<std::uint64_t> seals_of(const TrainingPlan& plan) {
  std::vector<std::uint64_t> seals;
  train(
      plan, [](const TrainingProgress&) {},
      [&](const RoundReport& report) { seals.push_back(report.checksum); });
  return seals;
}

TEST_CASE("training repeats from its seed, and resumes where it was stopped") {
  const test::Scratch whole;
  TrainingPlan plan{&variant("pool"), 1, 2, whole.path};
  const std::vector<std::uint64_t> seals = seals_of(plan);
#if defined(__x86_64__) && defined(__GLIBC__)
  // How the weights that are built in began. If this changes, they can no longer be reproduced.
  // From 2.41 on, glibc rounds tanh differently, and the same course goes another way.
  const std::uint64_t second = __GLIBC_PREREQ(2, 41) ? 0x188e798764bfa627 : 0xad728a27057fa7aa;
  CHECK(seals == std::vector<std::uint64_t>{0xd8ea5255b38c2233, second});
#endif

  const test::Scratch broken;
  plan.folder = broken.path;
  struct Interrupted {};
  const auto interrupt = [](const TrainingProgress& progress) {
    if (progress.round == 2) throw Interrupted();
  };
  CHECK_THROWS_AS(train(plan, interrupt, [](const RoundReport&) {}), Interrupted);
  const auto first_played = [&] { return last_write_time(broken.path / "pool/2-1.games"); };
  const auto before = first_played();
  broken.write("pool/1.fit", "cut short");

  plan.threads = 2;
  CHECK(seals_of(plan) == seals);
  CHECK(first_played() == before);
  CHECK((broken.contents().at("pool.weights") == whole.contents().at("pool.weights")));

  plan.seed = 2;
  plan.rounds = 1;
  CHECK(seals_of(plan).front() != seals.front());
}

}  // namespace
}  // namespace crownhead::engine::testing
