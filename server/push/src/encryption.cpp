#include "encryption.hpp"

#include <openssl/evp.h>
#include <openssl/kdf.h>
#include <openssl/rand.h>

#include <array>
#include <initializer_list>

#include "openssl.hpp"

namespace crownhead::push {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t auth_bytes = 16;
constexpr std::size_t salt_bytes = 16;
constexpr std::size_t tag_bytes = 16;

/// 4096, in network order. A push is one record, and a notification is far smaller than that.
constexpr std::array<unsigned char, 4> record_size{0, 0, 0x10, 0};
constexpr std::array<unsigned char, 1> last_record{2};

/// These make 32 characters: the most that RFC 8030 allows, and whole base64, as Apple requires.
constexpr std::size_t topic_bytes = 24;

int length(ByteView bytes) {
  return static_cast<int>(bytes.size());
}

Bytes join(std::initializer_list<ByteView> parts) {
  Bytes all;
  for (const ByteView part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

Bytes hkdf(ByteView salt, ByteView secret, ByteView info, std::size_t size) {
  const auto context = own(EVP_PKEY_CTX_new_id(EVP_PKEY_HKDF, nullptr), EVP_PKEY_CTX_free);
  Bytes derived(size);
  ensure(EVP_PKEY_derive_init(context.get()) == 1 &&
         EVP_PKEY_CTX_set_hkdf_md(context.get(), EVP_sha256()) == 1 &&
         EVP_PKEY_CTX_set1_hkdf_salt(context.get(), salt.data(), length(salt)) == 1 &&
         EVP_PKEY_CTX_set1_hkdf_key(context.get(), secret.data(), length(secret)) == 1 &&
         EVP_PKEY_CTX_add1_hkdf_info(context.get(), info.data(), length(info)) == 1 &&
         EVP_PKEY_derive(context.get(), derived.data(), &size) == 1);
  return derived;
}

/// The ciphertext by AES-128-GCM, and then its tag.
Bytes seal(ByteView key, ByteView nonce, ByteView record) {
  const auto context = own(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
  EVP_CIPHER_CTX* cipher = context.get();
  Bytes sealed(record.size() + tag_bytes);
  unsigned char* tag = &sealed[record.size()];
  int written = 0;
  ensure(EVP_EncryptInit_ex(cipher, EVP_aes_128_gcm(), nullptr, key.data(), nonce.data()) == 1 &&
         EVP_EncryptUpdate(cipher, sealed.data(), &written, record.data(), length(record)) == 1 &&
         EVP_EncryptFinal_ex(cipher, tag, &written) == 1 &&
         EVP_CIPHER_CTX_ctrl(cipher, EVP_CTRL_GCM_GET_TAG, tag_bytes, tag) == 1);
  return sealed;
}

}  // namespace

std::optional<Recipient> Recipient::of(const PushSubscription& subscription) {
  auto key = Key::from_point(from_base64url(subscription.p256dh).value_or(Bytes{}));
  Bytes auth = from_base64url(subscription.auth).value_or(Bytes{});
  if (!key || auth.size() != auth_bytes) return std::nullopt;
  return Recipient{*std::move(key), std::move(auth)};
}

Bytes encrypt(std::string_view plaintext, const Recipient& to) {
  Bytes salt(salt_bytes);
  ensure(RAND_bytes(salt.data(), length(salt)) == 1);
  return encrypt(plaintext, to, Key::generate(), salt);
}

Bytes encrypt(std::string_view plaintext, const Recipient& to, const Key& sender, ByteView salt) {
  const Bytes sender_point = sender.point();
  const Bytes key_info = join({bytes_of("WebPush: info\0"sv), to.key.point(), sender_point});
  const Bytes secret = hkdf(to.auth, sender.agree(to.key), key_info, 32);
  const Bytes key = hkdf(salt, secret, bytes_of("Content-Encoding: aes128gcm\0"sv), 16);
  const Bytes nonce = hkdf(salt, secret, bytes_of("Content-Encoding: nonce\0"sv), 12);

  const std::array point_size{static_cast<unsigned char>(sender_point.size())};
  return join({salt, record_size, point_size, sender_point,
               seal(key, nonce, join({bytes_of(plaintext), last_record}))});
}

std::string conceal_topic(std::string_view topic, const Recipient& to) {
  return to_base64url(hkdf(to.auth, bytes_of(topic), bytes_of("Crownhead: topic"), topic_bytes));
}

}  // namespace crownhead::push
