#include "tools/training.hpp"

#include <algorithm>
#include <deque>
#include <future>
#include <memory>
#include <string>
#include <vector>

#include "files/checksummed_file.hpp"
#include "training/fit.hpp"
#include "training/self_play.hpp"

namespace crownhead::engine {
namespace {

using training::Sample;

/// Games are played, kept and shared among threads in batches.
constexpr std::size_t batch_games = 250;

/// Earlier rounds were played with worse weights, and are a small part of the whole.
constexpr std::size_t rounds_fitted = 6;

/// Short rounds first, while a few games change the weights a lot. Each is a quarter longer.
std::size_t batches_in(int round, std::size_t first_games) {
  std::size_t batches = (first_games + batch_games - 1) / batch_games;
  for (int earlier = 1; earlier < round; ++earlier) batches += (batches + 3) / 4;
  return batches;
}

template <const Variant& V>
class Trainer {
 public:
  explicit Trainer(const TrainingPlan& plan) : plan_(plan), work_(plan.folder / V.id) {
    if (plan.start) training::read_weights(*plan.start, *learnt_);
    learnt_->has_network |= plan.adds_network;
  }

  RoundReport take_round(int round,
                         const std::function<void(const TrainingProgress&)>& on_progress) {
    const Narrow key =
        mix(mix(mix(checksum(), plan_.seed), plan_.nodes), static_cast<Narrow>(round));
    if (rounds_.size() == rounds_fitted) rounds_.pop_front();
    rounds_.push_back(play_round(round, key, on_progress));
    RoundReport report{round, 0, training::misfit<V>(learnt_->weights(), rounds_.back())};
    for (const auto& samples : rounds_) report.samples += samples.size();

    const std::filesystem::path file = work_ / (std::to_string(round) + ".fit");
    const Narrow fit_key = mix(key, Narrow{report.samples});
    auto fitted = std::make_unique<training::Learnt<V>>(*learnt_);
    if (read_checksummed(file, fit_key, fitted->bytes())) {
      learnt_ = std::move(fitted);
    } else {
      std::vector<Sample<V>> all;
      all.reserve(report.samples);
      for (const auto& samples : rounds_) all.insert(all.end(), samples.begin(), samples.end());
      training::fit<V>(*learnt_, std::move(all), key);
      write_checksummed(file, fit_key, learnt_->bytes());
    }
    write_atomically(plan_.folder / (std::string(V.id) + ".weights"), learnt_->bytes());
    report.checksum = checksum();
    return report;
  }

 private:
  std::vector<Sample<V>> play_round(
      int round, Narrow key, const std::function<void(const TrainingProgress&)>& on_progress) {
    const std::size_t batches = batches_in(round, plan_.games);
    std::vector<Sample<V>> samples;
    std::deque<std::future<std::vector<Sample<V>>>> playing;
    for (std::size_t begun = 0, done = 0; done < batches; ++done) {
      for (; begun < batches && std::ssize(playing) < plan_.threads; ++begun) {
        playing.push_back(
            std::async(std::launch::async, &Trainer::play_batch, this, round, key, begun));
      }
      const std::vector<Sample<V>> batch = playing.front().get();
      playing.pop_front();
      samples.insert(samples.end(), batch.begin(), batch.end());
      on_progress({round, (done + 1) * batch_games, batches * batch_games});
    }
    return samples;
  }

  std::vector<Sample<V>> play_batch(int round, Narrow round_key, std::size_t batch) const {
    const Narrow key = mix(round_key, Narrow{batch});
    const std::filesystem::path file =
        work_ / (std::to_string(round) + '-' + std::to_string(batch + 1) + ".games");
    if (auto kept = read_checksummed<Sample<V>>(file, key)) return std::move(*kept);
    training::SelfPlay<V> self_play(learnt_->weights(), plan_.nodes, key);
    std::vector<Sample<V>> samples;
    for (std::size_t game = 0; game < batch_games; ++game) self_play.play(samples);
    write_checksummed(file, key, std::as_bytes(std::span(samples)));
    return samples;
  }

  Narrow checksum() const { return checksum_of(0, learnt_->bytes()); }

  const TrainingPlan& plan_;
  std::filesystem::path work_;
  std::unique_ptr<training::Learnt<V>> learnt_ = training::first_weights<V>(plan_.seed);
  std::deque<std::vector<Sample<V>>> rounds_;
};

}  // namespace

void train(const TrainingPlan& plan,
           const std::function<void(const TrainingProgress&)>& on_progress,
           const std::function<void(const RoundReport&)>& on_round) {
  facts::with(*plan.variant, [&]<const Variant & V>() {
    Trainer<V> trainer(plan);
    for (int round = 1; round <= plan.rounds; ++round) {
      on_round(trainer.take_round(round, on_progress));
    }
  });
}

}  // namespace crownhead::engine
