#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <system_error>
#include <vector>

/// Files of results that take long to compute. Each ends with a checksum of its contents and
/// of a key that says what they were computed from.
namespace crownhead::engine {

std::uint64_t checksum_of(std::uint64_t key, std::span<const std::byte> contents);

/// Replaces the file in one step, making its folder if need be. Throws filesystem_error.
void write_atomically(const std::filesystem::path& file, std::span<const std::byte> contents,
                      std::span<const std::byte> ending = {});

/// As write_atomically(), with the checksum.
void write_checksummed(const std::filesystem::path& file, std::uint64_t key,
                       std::span<const std::byte> contents);

/// Fills `contents` from the file, and answers whether the checksum matches.
bool read_checksummed(const std::filesystem::path& file, std::uint64_t key,
                      std::span<std::byte> contents);

/// Nothing if the file is missing or damaged, or was written with another key.
template <class Item>
std::optional<std::vector<Item>> read_checksummed(const std::filesystem::path& file,
                                                  std::uint64_t key) {
  std::error_code missing;
  const std::uintmax_t bytes = std::filesystem::file_size(file, missing);
  if (missing || bytes < sizeof key) return std::nullopt;
  std::vector<Item> items((bytes - sizeof key) / sizeof(Item));
  if (!read_checksummed(file, key, std::as_writable_bytes(std::span(items)))) return std::nullopt;
  return items;
}

}  // namespace crownhead::engine
