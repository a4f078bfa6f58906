#include "tools/training.hpp"

#include <algorithm>
#include <deque>
#include <future>
#include <string>
#include <vector>

#include "files/checksummed_file.hpp"
#include "training/fit.hpp"
#include "training/self_play.hpp"

namespace crownhead::engine {
namespace {

using expert::Weight;
using training::Sample;

/// Games are played, kept and shared among threads in batches.
constexpr std::size_t batch_games = 250;

/// Earlier rounds were played with worse weights, and are a small part of the whole.
constexpr std::size_t rounds_fitted = 6;

/// Short rounds first, while a few games change the weights a lot. Each is a quarter longer.
std::size_t batches_in(int round) {
  std::size_t batches = 1;
  for (int earlier = 1; earlier < round; ++earlier) batches += (batches + 3) / 4;
  return batches;
}

/// Many poor games teach beginners more than a few good ones do.
std::uint64_t nodes_in(int round) {
  return std::clamp(50 * (round - 13), 100, 250);
}

/// What `compute` gives, from `file` if it was computed for the same `key` before.
template <class Item>
std::vector<Item> kept(const std::filesystem::path& file, Narrow key, const auto& compute) {
  if (auto items = read_checksummed<Item>(file, key)) return std::move(*items);
  std::vector<Item> items = compute();
  write_checksummed(file, key, std::as_bytes(std::span(items)));
  return items;
}

template <const Variant& V>
class Trainer {
 public:
  explicit Trainer(const TrainingPlan& plan) : plan_(plan), work_(plan.folder / V.id) {}

  RoundReport take_round(int round,
                         const std::function<void(const TrainingProgress&)>& on_progress) {
    const Narrow key = mix(mix(checksum(), plan_.seed), static_cast<Narrow>(round));
    if (rounds_.size() == rounds_fitted) rounds_.pop_front();
    rounds_.push_back(play_round(round, key, on_progress));
    RoundReport report{round, 0, training::misfit<V>(weights_, rounds_.back())};
    for (const auto& samples : rounds_) report.samples += samples.size();

    weights_ = kept<Weight>(work_ / (std::to_string(round) + ".fit"), key, [&] {
      std::vector<Sample<V>> all;
      all.reserve(report.samples);
      for (const auto& samples : rounds_) all.insert(all.end(), samples.begin(), samples.end());
      return training::fit<V>(std::move(all), key);
    });
    write_atomically(plan_.folder / (std::string(V.id) + ".weights"), bytes());
    report.checksum = checksum();
    return report;
  }

 private:
  std::vector<Sample<V>> play_round(
      int round, Narrow key, const std::function<void(const TrainingProgress&)>& on_progress) {
    const std::size_t batches = batches_in(round);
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
    const std::string name = std::to_string(round) + '-' + std::to_string(batch + 1) + ".games";
    return kept<Sample<V>>(work_ / name, key, [&] {
      training::SelfPlay<V> self_play(weights_, nodes_in(round), key);
      std::vector<Sample<V>> samples;
      for (std::size_t game = 0; game < batch_games; ++game) self_play.play(samples);
      return samples;
    });
  }

  std::span<const std::byte> bytes() const { return std::as_bytes(std::span(weights_)); }
  Narrow checksum() const { return checksum_of(0, bytes()); }

  const TrainingPlan& plan_;
  std::filesystem::path work_;
  std::vector<Weight> weights_ = training::first_weights<V>();
  std::deque<std::vector<Sample<V>>> rounds_;
};

}  // namespace

int shipped_rounds(const Variant& variant) {
  if (&variant == &facts::international) return 18;
  if (&variant == &facts::english) return 17;
  if (&variant == &facts::turkish) return 9;
  return &variant == &facts::canadian ? 8 : 11;
}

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
