// What a store promises a server that has it to itself.
#include "subject.hpp"

namespace crownhead::test {
namespace {

using ports::Outcome;

TEST_CASE_FIXTURE(Caller, "the saved time never goes back, and can be saved alone") {
  CHECK(subject->games().saved_time() == at(0));
  append({{"a", 0, {"one"}, playing()}}, at(500));
  subject->reopen();
  CHECK(subject->games().saved_time() == at(500));
  CHECK(append({}, at(900)) == Outcome::stored);
  append({}, at(700));
  subject->reopen();
  CHECK(subject->games().saved_time() == at(900));
}

}  // namespace
}  // namespace crownhead::test
