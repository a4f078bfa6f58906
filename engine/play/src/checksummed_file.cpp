#include "files/checksummed_file.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <random>
#include <string>

#include "rules/bits.hpp"

namespace crownhead::engine {

namespace fs = std::filesystem;

std::uint64_t checksum_of(std::uint64_t key, std::span<const std::byte> contents) {
  Narrow checksum = mix(key, Narrow{contents.size()});
  for (std::size_t at = 0; at < contents.size(); at += sizeof checksum) {
    Narrow word = 0;
    std::memcpy(&word, &contents[at], std::min(sizeof word, contents.size() - at));
    checksum = mix(checksum, word);
  }
  return checksum;
}

void write_atomically(const fs::path& file, std::span<const std::byte> contents,
                      std::span<const std::byte> ending) {
  if (file.has_parent_path()) fs::create_directories(file.parent_path());
  // Several programs may be writing the same file.
  const fs::path draft = file.string() + ".draft-" + std::to_string(std::random_device()());
  std::ofstream out(draft, std::ios::binary);
  for (const std::span<const std::byte> part : {contents, ending}) {
    out.write(reinterpret_cast<const char*>(part.data()), std::ssize(part));
  }
  out.close();
  std::error_code failure(out ? 0 : errno, std::generic_category());
  if (!failure) fs::rename(draft, file, failure);
  if (!failure) return;
  std::error_code ignored;
  fs::remove(draft, ignored);
  throw fs::filesystem_error("cannot write", file, failure);
}

void write_checksummed(const fs::path& file, std::uint64_t key,
                       std::span<const std::byte> contents) {
  const std::uint64_t checksum = checksum_of(key, contents);
  write_atomically(file, contents, std::as_bytes(std::span(&checksum, 1)));
}

bool read_checksummed(const fs::path& file, std::uint64_t key, std::span<std::byte> contents) {
  std::ifstream in(file, std::ios::binary);
  std::uint64_t checksum = 0;
  in.read(reinterpret_cast<char*>(contents.data()), std::ssize(contents));
  in.read(reinterpret_cast<char*>(&checksum), sizeof checksum);
  return in && checksum == checksum_of(key, contents);
}

}  // namespace crownhead::engine
