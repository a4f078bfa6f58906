// The lobby's tests and the simulation prove something only if their store acts as the real one.
#include "fakes/store.hpp"
#include "subject.hpp"

namespace crownhead::test {
namespace {

class FakeSubject final : public Subject {
 public:
  ports::GameStore& games() override { return *store_; }
  ports::PlayerStore& players() override { return *store_; }

  void run_until(const std::function<bool()>& finished) override {
    timeline_.settle();
    REQUIRE(finished());
  }

  void reopen() override { store_.emplace(disk_, clock_); }

 private:
  fakes::Timeline timeline_;
  fakes::Clock clock_{timeline_};
  fakes::Disk disk_;
  std::optional<fakes::Store> store_{std::in_place, disk_, clock_};
};

}  // namespace

std::unique_ptr<Subject> make_subject() {
  return std::make_unique<FakeSubject>();
}

}  // namespace crownhead::test
