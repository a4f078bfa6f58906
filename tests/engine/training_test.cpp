#include "tools/training.hpp"

#include <vector>

#include "games.hpp"
#include "scratch.hpp"

namespace crownhead::engine::testing {
namespace {

std::vector<std::uint64_t> checksums_of(const TrainingPlan& plan) {
  std::vector<std::uint64_t> checksums;
  train(
      plan, [](const TrainingProgress&) {},
      [&](const RoundReport& report) { checksums.push_back(report.checksum); });
  return checksums;
}

TEST_CASE("training repeats from its seed, and resumes where it was stopped") {
  const test::Scratch whole;
  TrainingPlan plan{.variant = &variant("pool"),
                    .rounds = 2,
                    .folder = whole.path,
                    .adds_network = true,
                    .nodes = 50};
  const std::vector<std::uint64_t> checksums = checksums_of(plan);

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
  CHECK(checksums_of(plan) == checksums);
  CHECK(first_played() == before);
  CHECK((broken.contents().at("pool.weights") == whole.contents().at("pool.weights")));

  plan.seed = 2;
  plan.rounds = 1;
  CHECK(checksums_of(plan).front() != checksums.front());
}

TEST_CASE("training goes on from a file of weights, and not from another variant's") {
  const test::Scratch scratch;
  TrainingPlan plan{.variant = &variant("pool"), .folder = scratch.path, .nodes = 50};
  const auto first_misfit = [&] {
    double misfit = 0;
    train(
        plan, [](const TrainingProgress&) {},
        [&](const RoundReport& report) { misfit = report.misfit; });
    return misfit;
  };
  const std::filesystem::path learnt = scratch.path / "pool.weights";
  const double of_material = first_misfit();
  const auto of_terms = file_size(learnt);

  plan.start = learnt;
  plan.adds_network = true;
  CHECK(first_misfit() < of_material);
  const auto with_network = file_size(learnt);
  CHECK(with_network > of_terms);

  plan.start = WEIGHTS "/pool.weights";
  plan.adds_network = false;
  CHECK(first_misfit() < of_material);
  CHECK(file_size(learnt) == with_network);

  plan.start = WEIGHTS "/canadian.weights";
  CHECK_THROWS_WITH(first_misfit(), WEIGHTS "/canadian.weights is not a file of weights for Pool.");
}

}  // namespace
}  // namespace crownhead::engine::testing
