#pragma once

#include <openssl/err.h>

#include <memory>
#include <stdexcept>

namespace crownhead::push {

/// Throws unless a call to OpenSSL has succeeded.
inline void ensure(bool succeeded) {
  if (succeeded) return;
  const char* reason = ERR_reason_error_string(ERR_get_error());
  ERR_clear_error();
  throw std::runtime_error{reason ? reason : "OpenSSL failed"};
}

/// Takes charge of what OpenSSL has just made.
template <class Object, class Free>
std::unique_ptr<Object, Free> own(Object* made, Free free) {
  ensure(made != nullptr);
  return {made, free};
}

}  // namespace crownhead::push
