#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "site/files.hpp"
#include "site/host.hpp"
#include "site/http.hpp"
#include "site/languages.hpp"
#include "site/url.hpp"

namespace crownhead::site {

/// The pages and their files, as answers to requests.
class Site {
 public:
  Site(Files files, std::optional<Url> public_url, const Host& host);

  /// Changes whenever the files do.
  const std::string& build() const { return build_; }

  const std::optional<Url>& public_url() const { return public_url_; }

  /// `path` without the public URL's sub-path, which a proxy may or may not have taken off.
  std::string_view within(std::string_view path) const;

  /// A page, a file, a redirection to one, or the page that says there is none.
  Response answer(const Request& request) const;

  /// For a person, the page that says in their language that a thing is missing or the server is
  /// busy, with the status of `refusal`. Any other response, and a program's, stays as it is.
  Response presented(Response refusal, const Request& request) const;

 private:
  std::string_view html_of(const std::string& name, std::string_view language) const;

  /// The name of the file that is served at a path within the site.
  std::optional<std::string> file_at(std::string_view path) const;

  /// In the visitor's language, and compressed if they accept that.
  Response page(const std::string& name, const Request& request) const;
  Response missing(const Request& request) const;
  Response plain_file(const std::string& name, const Request& request) const;

  Files files_;
  std::optional<Url> public_url_;
  std::string name_in_html_;
  std::string build_;
  Languages languages_;
};

}  // namespace crownhead::site
