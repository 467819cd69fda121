#pragma once

#include "core/bytes.hpp"
#include "core/random.hpp"
#include "games/2048/engine/grids/features.hpp"
#include "games/2048/engine/network/head.hpp"
#include "games/2048/engine/network/table.hpp"

namespace clew::twenty48 {

struct Lesson {
  /// Whether the patterns of four cells learn too, and not only the pairs and the stages.
  bool wide = true;
  /// The size of the steps, as a share of the largest.
  float rate = 1;
};

/// A network during training, in floating point. Each embedding has a step of its own, which shrinks as in
/// AdaGrad.
class Learner {
 public:
  /// Starts with small random weights.
  Learner(int size, core::Random& random);
  /// Reads what `write` wrote.
  Learner(int size, core::ByteReader& reader);
  void write(core::ByteWriter& writer) const;

  /// Asks for a board's embeddings from memory, ahead of their use.
  void prefetch(const Features& features) const {
    for (const uint32_t index : features.indices().subspan(pairs_)) {
      __builtin_prefetch(&rows_[index].low, 0, 2);
      __builtin_prefetch(&rows_[index].high, 0, 2);
    }
  }
  /// The same for what `learn` needs besides.
  void prefetchEvidence(const Features& features) const {
    for (const uint32_t index : features.indices().subspan(pairs_))
      __builtin_prefetch(&evidence_[index], 1, 2);
  }
  /// The log odds of losing.
  float evaluate(const Features& features) const;
  /// Moves the board's risk of losing toward `target`.
  void learn(const Features& features, float target, const Lesson& lesson, core::Random& random);

  const Head& head() const { return head_; }
  const Table<Embedding>& rows() const { return rows_; }
  /// The sum of the squared errors that an embedding has met, which tells how much it matters.
  float evidence(size_t index) const { return evidence_[index]; }

 private:
  explicit Learner(int size);
  void transposeHead();
  Embedding sumOf(const Features& features) const;
  /// Takes one step in the head, and gives the slope of the log odds by the sum of the embeddings.
  Embedding stepHead(const Head::Activations& active, float step);

  size_t pairs_;
  Head head_;
  /// The head's `toUnits` again, laid out for the way back.
  std::array<Embedding, kUnits> byUnit_{};
  Table<Embedding> rows_;
  Table<float> evidence_;
};

/// The probability that has these log odds.
float logistic(float logOdds);

}  // namespace clew::twenty48
