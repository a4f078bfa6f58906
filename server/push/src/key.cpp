#include "key.hpp"

#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/param_build.h>
#include <openssl/pem.h>

#include "openssl.hpp"

namespace crownhead::push {
namespace {

constexpr const char* curve = "P-256";
constexpr std::size_t coordinate_bytes = 32;
constexpr std::size_t point_bytes = 1 + 2 * coordinate_bytes;

/// Null if `point` is not on the curve. With no `scalar` it is a public key.
EVP_PKEY* import_key(ByteView point, const BIGNUM* scalar) {
  const auto builder = own(OSSL_PARAM_BLD_new(), OSSL_PARAM_BLD_free);
  ensure(OSSL_PARAM_BLD_push_utf8_string(builder.get(), OSSL_PKEY_PARAM_GROUP_NAME, curve, 0) == 1);
  ensure(OSSL_PARAM_BLD_push_octet_string(builder.get(), OSSL_PKEY_PARAM_PUB_KEY, point.data(),
                                          point.size()) == 1);
  if (scalar) ensure(OSSL_PARAM_BLD_push_BN(builder.get(), OSSL_PKEY_PARAM_PRIV_KEY, scalar) == 1);
  const auto parameters = own(OSSL_PARAM_BLD_to_param(builder.get()), OSSL_PARAM_free);

  const auto context = own(EVP_PKEY_CTX_new_from_name(nullptr, "EC", nullptr), EVP_PKEY_CTX_free);
  ensure(EVP_PKEY_fromdata_init(context.get()) == 1);
  EVP_PKEY* key = nullptr;
  if (EVP_PKEY_fromdata(context.get(), &key, EVP_PKEY_KEYPAIR, parameters.get()) != 1) {
    ERR_clear_error();
  }
  return key;
}

}  // namespace

Key::Key(EVP_PKEY* key) : key_(own(key, EVP_PKEY_free)) {}

Key Key::generate() {
  return Key{EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", curve)};
}

Key Key::from_scalar(ByteView scalar) {
  const auto group = own(EC_GROUP_new_by_curve_name(EC_curve_nist2nid(curve)), EC_GROUP_free);
  const auto number =
      own(BN_bin2bn(scalar.data(), static_cast<int>(scalar.size()), nullptr), BN_clear_free);
  const auto product = own(EC_POINT_new(group.get()), EC_POINT_free);
  ensure(EC_POINT_mul(group.get(), product.get(), number.get(), nullptr, nullptr, nullptr) == 1);
  Bytes point(point_bytes);
  ensure(EC_POINT_point2oct(group.get(), product.get(), POINT_CONVERSION_UNCOMPRESSED, point.data(),
                            point.size(), nullptr) == point.size());
  return Key{import_key(point, number.get())};
}

std::optional<Key> Key::from_point(ByteView point) {
  if (point.size() != point_bytes || point.front() != POINT_CONVERSION_UNCOMPRESSED) {
    return std::nullopt;
  }
  EVP_PKEY* key = import_key(point, nullptr);
  return key ? std::optional{Key{key}} : std::nullopt;
}

Bytes Key::point() const {
  Bytes point(point_bytes);
  ensure(EVP_PKEY_get_octet_string_param(key_.get(), OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY,
                                         point.data(), point.size(), nullptr) == 1);
  return point;
}

std::string Key::pem() const {
  const auto memory = own(BIO_new(BIO_s_mem()), BIO_free);
  ensure(PEM_write_bio_PrivateKey(memory.get(), key_.get(), nullptr, nullptr, 0, nullptr,
                                  nullptr) == 1);
  char* text = nullptr;
  const long size = BIO_get_mem_data(memory.get(), &text);
  return {text, static_cast<std::size_t>(size)};
}

Bytes Key::agree(const Key& peer) const {
  const auto context = own(EVP_PKEY_CTX_new(key_.get(), nullptr), EVP_PKEY_CTX_free);
  Bytes secret(coordinate_bytes);
  std::size_t size = secret.size();
  ensure(EVP_PKEY_derive_init(context.get()) == 1 &&
         EVP_PKEY_derive_set_peer(context.get(), peer.key_.get()) == 1 &&
         EVP_PKEY_derive(context.get(), secret.data(), &size) == 1);
  return secret;
}

}  // namespace crownhead::push
