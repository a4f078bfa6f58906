#pragma once

#include <stdexcept>

namespace crownhead::store {

/// The database refused or failed.
struct Failure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A failure of the data that was touched, and not of the disk: other rows may still be good.
struct Damage : Failure {
  using Failure::Failure;
};

}  // namespace crownhead::store
