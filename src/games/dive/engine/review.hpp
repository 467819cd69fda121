#pragma once

#include <memory>

#include "play/work/review.hpp"
#include "record/record.hpp"

namespace clew::dive {

/// Plots the hose that was out, and finds where a shorter way would have reached the next find.
std::unique_ptr<play::Reviewer> makeReviewer(const record::Record& record);

}  // namespace clew::dive
