#include "transport/client/url.hpp"

namespace clew::transport {
namespace {

size_t portMark(const std::string& authority) {
  const size_t colon = authority.rfind(':');
  return authority.find(']', colon) == std::string::npos ? colon : std::string::npos;
}

}  // namespace

std::string FolderUrl::host() const {
  const std::string name = authority.substr(0, portMark(authority));
  return name.starts_with('[') ? name.substr(1, name.size() - 2) : name;
}

std::string FolderUrl::port() const {
  const size_t mark = portMark(authority);
  return mark != std::string::npos ? authority.substr(mark + 1) : secure ? "443" : "80";
}

FolderUrl folderOf(std::string_view site) {
  const std::string_view rest = site.substr(site.find("://") + 3);
  const std::string_view path = rest.substr(rest.find('/'));
  return {site.starts_with("https:"), std::string(rest.substr(0, rest.find('/'))),
          std::string(path.substr(0, path.rfind('/') + 1))};
}

}  // namespace clew::transport
