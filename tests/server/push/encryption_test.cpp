#include "encryption.hpp"

#include <doctest/doctest.h>

#include "vapid.hpp"

namespace crownhead::push {
namespace {

// The example of RFC 8291, section 5.
const PushSubscription example{
    .p256dh =
        "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
    .auth = "BTBZMqHH6r4Tts7J_aSIgg"};

}  // namespace

TEST_CASE("the example of RFC 8291 is encrypted to the byte") {
  const Key sender =
      Key::from_scalar(*from_base64url("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw"));
  const Bytes body = encrypt("When I grow up, I want to be a watermelon", *Recipient::of(example),
                             sender, *from_base64url("DGv6ra1nlYgDCS1FRnbzlw"));
  CHECK(to_base64url(body) ==
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27ml"
        "mlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPT"
        "pK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN");
}

TEST_CASE("each push has a salt and a key of its own") {
  const Recipient to = *Recipient::of(example);
  const Bytes one = encrypt("turn", to);
  const Bytes two = encrypt("turn", to);
  const auto part = [](ByteView body, std::size_t from, std::size_t size) {
    return to_base64url(body.subspan(from, size));
  };
  CHECK(part(one, 0, 16) != part(two, 0, 16));
  CHECK(part(one, 21, 65) != part(two, 21, 65));
}

TEST_CASE("a subscription's keys are a point on the curve and sixteen bytes") {
  const auto fit = [](std::string p256dh, std::string auth) {
    return Recipient::of({.p256dh = std::move(p256dh), .auth = std::move(auth)}).has_value();
  };
  CHECK(fit(example.p256dh + "=", example.auth + "=="));

  Bytes off_the_curve = *from_base64url(example.p256dh);
  ++off_the_curve.back();
  CHECK_FALSE(fit(to_base64url(off_the_curve), example.auth));
  CHECK_FALSE(fit("AA", example.auth));
  CHECK_FALSE(fit("", example.auth));
  CHECK_FALSE(fit(example.p256dh, "BTBZMqHH6r4Tts7J_aSI"));
  CHECK_FALSE(fit(example.p256dh, "BTBZMqHH6r4Tts7J/aSIgg"));
  CHECK_FALSE(fit(example.p256dh, "="));
}

TEST_CASE("a topic is the same only for the same game and subscription") {
  const Recipient to = *Recipient::of(example);
  const std::string topic = conceal_topic("one game", to);
  CHECK(topic.size() == 32);
  CHECK(topic == conceal_topic("one game", to));
  CHECK(topic != conceal_topic("another", to));
  CHECK(topic != conceal_topic("one game", {to.key, Bytes(16)}));
}

TEST_CASE("a token serves one origin for hours, and is replaced long before it expires") {
  using namespace std::chrono_literals;
  Vapid vapid{Key::generate(), "https://checkers.example"};
  const Vapid::Moment now{500'000h};
  const std::string first = vapid.authorization("https://one.example", now);
  CHECK(vapid.authorization("https://two.example", now) != first);
  CHECK(vapid.authorization("https://one.example", now + 5h) == first);
  CHECK(vapid.authorization("https://one.example", now + 6h) != first);
}

}  // namespace crownhead::push
