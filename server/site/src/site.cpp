#include "site/site.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>

#include "escape.hpp"
#include "site/gzip.hpp"

namespace crownhead::site {
namespace {

using Pair = std::pair<std::string_view, std::string_view>;

constexpr auto types = std::to_array<Pair>({
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".txt", "text/plain; charset=utf-8"},
    {".json", "application/json"},
    {".webmanifest", "application/manifest+json"},
    {".xml", "application/xml"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
    {".jpg", "image/jpeg"},
    {".webp", "image/webp"},
    {".ico", "image/x-icon"},
    {".woff2", "font/woff2"},
});

/// Each with the ending of its files, the smallest first.
constexpr auto encodings = std::to_array<Pair>({{"br", ".br"}, {"gzip", ".gz"}});

/// A game's and a tournament's page are each served under any id.
constexpr auto pages_with_id =
    std::to_array<Pair>({{"/g/", "pages/g.html"}, {"/t/", "pages/t.html"}});

std::string_view type_of(std::string_view name) {
  for (const auto& [ending, type] : types) {
    if (name.ends_with(ending)) return type;
  }
  return "application/octet-stream";
}

/// The line in a file that the build wrote for the server, which is then no longer served.
std::string_view take_line(Files& files, const std::string& name) {
  const auto file = files.contents.extract(name);
  return file ? file.mapped().substr(0, file.mapped().find('\n')) : "";
}

void put_with_gzip(Files& files, const std::string& name, std::string content) {
  files.contents.erase(name + ".br");
  files.put(name + ".gz", gzip(content));
  files.put(name, std::move(content));
}

/// Writes the site's name into the manifests and the service workers. It reads no other file, so
/// that those which are built in still take no memory.
void fill_in_name(Files& files, std::string_view site_name) {
  std::vector<std::string> names;
  for (const auto& [name, content] : files.contents) {
    if (name.ends_with(".webmanifest") ||
        (name.starts_with("service-worker.") && name.ends_with(".js"))) {
      names.push_back(name);
    }
  }
  for (const std::string& name : names) {
    put_with_gzip(files, name,
                  boost::replace_all_copy(std::string{files.contents.at(name)}, "{{name}}",
                                          escape_for_script(site_name)));
  }
}

/// The tags that chat apps make a link's preview from, which the build puts between two comments.
std::string_view preview_in(std::string_view html) {
  const std::string_view rest = html.substr(std::min(html.find("<!--preview-->"), html.size()));
  return rest.substr(0, rest.find("<!--/preview-->"));
}

std::string way_to_root(std::string_view path) {
  std::string way;
  for (auto depth = std::ranges::count(path, '/'); depth > 1; --depth) way += "../";
  return way.empty() ? "./" : way;
}

/// `root` is named because Safari before 15.4 does not count a WebSocket as 'self'.
std::string security_policy(const std::optional<Url>& root) {
  const bool can_be_named = root && !root->authority.starts_with('[');
  return fmt::format(
      "default-src 'self'; img-src 'self' data:; connect-src 'self'{}; object-src 'none'; "
      "base-uri 'self'; form-action 'self'; frame-ancestors 'self'",
      can_be_named ? fmt::format(" ws://{0} wss://{0}", root->authority) : "");
}

Response redirection(std::string location) {
  Response response = Response::line(308, "See " + location);
  response.set("Location", std::move(location));
  return response;
}

/// Lets the browser keep the response, if it asks each time whether it has changed.
Response revalidated(Response response, const Request& request) {
  const std::string tag = fmt::format("\"{:x}\"", std::hash<std::string>{}(response.body));
  response.set("Cache-Control", "no-cache");
  response.set("ETag", tag);
  if (request.if_none_match.find(tag) != std::string::npos) {
    response.status = 304;
    response.body.clear();
  }
  return response;
}

}  // namespace

Site::Site(Files files, std::optional<Url> public_url, const Host& host)
    : files_(std::move(files)),
      public_url_(std::move(public_url)),
      name_in_html_(escape_for_html(host.site_name)),
      build_(take_line(files_, "build-id")),
      languages_(take_line(files_, "language-tags")) {
  fill_in_name(files_, host.site_name);
  put_with_gzip(files_, "about.json", write_about(host));
}

std::string_view Site::within(std::string_view path) const {
  if (!public_url_ || !path.starts_with(public_url_->path)) return path;
  const std::string_view rest = path.substr(public_url_->path.size());
  if (!rest.empty() && !rest.starts_with('/')) return path;
  // The sub-path may also be the name of one of our own pages.
  return file_at(path) && !file_at(rest) ? path : rest;
}

Response Site::answer(const Request& request) const {
  const std::string_view path = within(request.path);
  // Pages link to each other by relative paths, so a slash too few or too many would break them.
  if (path.empty()) return redirection(request.path + '/');
  if (const auto name = file_at(path)) {
    if (name->starts_with("pages/")) return revalidated(page(*name, request), request);
    if (!name->starts_with("assets/")) return revalidated(plain_file(*name, request), request);
    Response asset = plain_file(*name, request);
    asset.set("Cache-Control", "public, max-age=31536000, immutable");
    return asset;
  }
  if (const auto trimmed = path.substr(0, path.size() - 1);
      path.ends_with('/') && file_at(trimmed)) {
    return redirection(fmt::format("..{}", trimmed.substr(trimmed.rfind('/'))));
  }
  return missing(request);
}

Response Site::presented(Response refusal, const Request& request) const {
  if (!request.wants_page) return refusal;
  if (refusal.status == 404) return missing(request);
  const bool is_busy = refusal.status == 429 || refusal.status == 503;
  if (!is_busy || !files_.contents.contains("pages/busy.html")) return refusal;
  // Not compressed, since a refusal must cost little.
  refusal.body = html_of("pages/busy.html", languages_.chosen_by(request));
  boost::replace_all(refusal.body, "{{name}}", name_in_html_);
  refusal.set("Content-Type", std::string{type_of(".html")});
  refusal.set("Content-Security-Policy",
              "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'");
  refusal.set("Refresh", "5");
  return refusal;
}

Response Site::missing(const Request& request) const {
  if (!files_.contents.contains("pages/404.html"))
    return Response::line(404, "There is no such page.");
  Response response = page("pages/404.html", request);
  response.status = 404;
  return response;
}

std::string_view Site::html_of(const std::string& name, std::string_view language) const {
  const auto translated = files_.contents.find(fmt::format("languages/{}/{}", language, name));
  return translated == files_.contents.end() ? files_.contents.at(name) : translated->second;
}

std::optional<std::string> Site::file_at(std::string_view path) const {
  const auto if_present = [this](std::string name) {
    return files_.contents.contains(name) ? std::optional{std::move(name)} : std::nullopt;
  };
  if (path == "/") return if_present("pages/index.html");
  for (const auto& [folder, name] : pages_with_id) {
    if (!path.starts_with(folder)) continue;
    const std::string_view id = path.substr(folder.size());
    if (id.empty() || id.find('/') != std::string_view::npos) return std::nullopt;
    return if_present(std::string{name});
  }
  if (path.starts_with("/languages/")) return std::nullopt;
  if (!path.starts_with('/') || path.starts_with("/pages/") || path == "/index" || path == "/g" ||
      path == "/t" || path == "/404" || path == "/busy") {
    return std::nullopt;
  }
  const auto name = if_present(fmt::format("pages{}.html", path));
  return name ? name : if_present(std::string{path.substr(1)});
}

Response Site::page(const std::string& name, const Request& request) const {
  const auto root = public_url_ ? public_url_ : Url::of_host(request.secure, request.host);
  const std::string base = way_to_root(within(request.path));
  const std::string_view html = html_of(name, languages_.chosen_by(request));
  Response response = Response::of(type_of(name), std::string{html});
  if (const auto senders = languages_.of_preview(request)) {
    boost::replace_first(response.body, preview_in(html), preview_in(html_of(name, *senders)));
  }
  // A Url holds no character that means anything to HTML, so there is nothing to escape.
  boost::replace_all(response.body, "{{base}}", base);
  boost::replace_all(response.body, "{{site}}", root ? root->text() : base);
  boost::replace_all(response.body, "{{publicUrl}}", public_url_ ? public_url_->text() : "");
  // Last, since the name may itself look like one of the marks.
  boost::replace_all(response.body, "{{name}}", name_in_html_);
  response.set("Content-Security-Policy", security_policy(root));
  response.set("Vary", "Accept-Encoding, Accept-Language, Cookie");
  if (const auto named = languages_.named_by(request)) {
    response.set("Set-Cookie", Languages::cookie_for(*named));
  }
  if (request.accepts("gzip")) {
    response.body = gzip(response.body);
    response.set("Content-Encoding", "gzip");
  }
  return response;
}

Response Site::plain_file(const std::string& name, const Request& request) const {
  const auto* const best = std::ranges::find_if(encodings, [&](const Pair& encoding) {
    return request.accepts(encoding.first) &&
           files_.contents.contains(name + std::string{encoding.second});
  });
  const bool encoded = best != encodings.end();
  const auto content = files_.contents.at(encoded ? name + std::string{best->second} : name);
  Response response = Response::of(type_of(name), std::string{content});
  if (encoded) response.set("Content-Encoding", std::string{best->first});
  response.set("Vary", "Accept-Encoding");
  // A worker is bound by the policy on its own script, and not by its page's.
  response.set("Content-Security-Policy", security_policy(std::nullopt));
  return response;
}

}  // namespace crownhead::site
