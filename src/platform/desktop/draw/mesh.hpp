#pragma once

#include <span>
#include <vector>

#include "ui/draw/color.hpp"
#include "ui/draw/geometry.hpp"

namespace clew::desktop {

/// Shapes as triangles. Each gets a rim one pixel wide that fades out, which smooths its edge.
class Mesh {
 public:
  struct Vertex {
    ui::Vec at;
    ui::Color color;
  };

  void fill(std::span<const ui::Vec> outline, ui::Color color);
  void stroke(std::span<const ui::Vec> line, float width, ui::Color color);
  void gradient(ui::Rect rect, ui::Color top, ui::Color bottom);

  const std::vector<Vertex>& vertices() const { return vertices_; }
  const std::vector<int>& indices() const { return indices_; }
  void clear();

 private:
  struct Pen {
    float radius;
    ui::Color color;
    bool down = false;
  };

  int count() const { return static_cast<int>(vertices_.size()); }
  void quad(int a, int b, int c, int d);
  /// One cross-section of a stroke, joined to the one before.
  void rib(Pen& pen, ui::Vec at, ui::Vec left, ui::Vec right);
  void cap(Pen& pen, ui::Vec at, ui::Vec along, bool start);
  void join(Pen& pen, ui::Vec at, ui::Vec before, ui::Vec after);

  std::vector<Vertex> vertices_;
  std::vector<int> indices_;
};

}  // namespace clew::desktop
