// A record as bytes that are quick to write and read, for its way to and from the background. They are never
// stored, so their form may change.
#pragma once

#include "record/record.hpp"

namespace clew::record {

std::string packRecord(const Record& record);
Record unpackRecord(std::string_view bytes);

}  // namespace clew::record
