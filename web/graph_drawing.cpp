// Laying out a small graph: as a tree that grows from its ground, or else around a circle. All the
// edges of the start count, so nothing moves during a game. A unit is the room for one vertex.
// Parallel edges are twins. They are one move to the game, but a player clicks a certain one.
#include <complex>

#include "drawing.hpp"

namespace nimber::web {
namespace {

using Point = std::complex<double>;
using Layout = std::map<Natural, Point>;

Layout around_a_circle(const Sketch& sketch) {
  const auto count = static_cast<double>(sketch.vertices.size());
  const double turn = 2 * std::acos(-1.0);
  Layout layout;
  for (double i = 0; const Sketch::Vertex& vertex : sketch.vertices) {
    layout[vertex.name] =
        std::polar(std::max(1.3, count * 1.15 / turn), turn * (i++ / count - 0.25));
  }
  return layout;
}

/// Tips stand side by side, and any other vertex below the middle of those that it holds.
Layout as_a_tree(const Sketch& sketch) {
  std::map<Natural, std::vector<Natural>> held;
  std::vector<Natural> order{*sketch.ground};
  for (std::size_t done = 0; done < order.size(); ++done) {
    for (const Sketch::Edge& edge : sketch.edges) {
      const Natural& other = edge.from == order[done] ? edge.to : edge.from;
      if (edge.from != order[done] && edge.to != order[done]) continue;
      if (std::count(order.begin(), order.end(), other) != 0) continue;
      held[order[done]].push_back(other);
      order.push_back(other);
    }
  }
  Layout layout;
  double tips = 0;
  const std::function<double(const Natural&, double)> place = [&](const Natural& vertex, double y) {
    std::vector<double> above;
    for (const Natural& other : held[vertex]) above.push_back(place(other, y - 1.4));
    const double x = above.empty() ? 1.5 * tips++ : (above.front() + above.back()) / 2;
    layout[vertex] = {x, y};
    return x;
  };
  place(*sketch.ground, 0);
  return layout;
}

bool passes_a_vertex(Point from, Point to, const Layout& layout) {
  return std::any_of(layout.begin(), layout.end(), [&](const auto& vertex) {
    const Point along = (vertex.second - from) / (to - from);
    return along.real() > 0.01 && along.real() < 0.99 && std::abs(along.imag() * (to - from)) < 0.2;
  });
}

using Curve = std::array<Point, 4>;

/// A cubic curve from rim to rim. `earlier` edges join the same two vertices.
Curve curve_of(const Sketch::Edge& edge, const Layout& layout, int earlier, bool is_on_a_circle) {
  const Point from = layout.at(edge.from);
  const Point to = layout.at(edge.to);
  Curve curve{from, from, to, to};
  if (edge.from == edge.to) {
    // Three loops fit around a vertex, and further ones are larger.
    const int ring = earlier / 3;
    const double angle = (is_on_a_circle ? std::arg(from) : -0.5) - 2.1 * earlier;
    curve[1] += std::polar(1.15 + 0.9 * ring, angle - 0.6);
    curve[2] += std::polar(1.15 + 0.9 * ring, angle + 0.6);
  } else {
    // The lanes 0, 1, 2, 3... lie 0, 1, -1, 2... steps to one side, whichever way the edge goes.
    const int lane = earlier + (passes_a_vertex(from, to, layout) ? 1 : 0);
    const int steps = (lane + 1) / 2 * ((lane % 2 == 0) == (edge.from < edge.to) ? 1 : -1);
    const Point aside = (to - from) / std::abs(to - from) * Point(0, 0.75 * steps);
    curve[1] += (to - from) / 3.0 + aside;
    curve[2] += (from - to) / 3.0 + aside;
  }
  const double rim = is_on_a_circle ? 0.42 : 0.15;
  curve[0] += std::polar(rim, std::arg(curve[1] - from));
  curve[3] += std::polar(rim, std::arg(curve[2] - to));
  return curve;
}

std::string path_of(const Curve& curve) {
  const auto text = [&](int i) {
    return fmt::format("{:.2f} {:.2f}", curve[i].real(), curve[i].imag());
  };
  return fmt::format("M{}C{} {} {}", text(0), text(1), text(2), text(3));
}

Point point_on(const Curve& curve, double share) {
  const double rest = 1 - share;
  return rest * rest * (rest * curve[0] + 3 * share * curve[1]) +
         share * share * (3 * rest * curve[2] + share * curve[3]);
}

/// An edge's button stands near its middle, but slides along it rather than hide another button.
Point room_for_a_button(const Curve& curve, const std::vector<Point>& buttons) {
  constexpr double width_of_a_button = 0.6;
  const auto room_at = [&](Point at) {
    double room = width_of_a_button;
    for (const Point other : buttons) room = std::min(room, std::abs(at - other));
    return room;
  };
  Point best = point_on(curve, 0.5);
  for (const double share : {0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9}) {
    if (room_at(point_on(curve, share)) > room_at(best)) best = point_on(curve, share);
  }
  return best;
}

State place_of(const Natural& from, const Natural& to) {
  return {std::min(from, to), std::max(from, to)};
}

/// Which of the parallel edges at a place are cut, from 1, in the order of their cuts. The game
/// only knows how many are left, so a cut that names no edge takes the first that still stands.
std::vector<std::size_t> twins_cut(const State& place, std::size_t count,
                                   const std::vector<PastMove>& past) {
  std::vector<std::size_t> cut;
  for (const PastMove& move : past) {
    if (place_of(move.view.picks[0][0], move.view.picks[0][1]) != place) continue;
    std::size_t twin = move.twin;
    for (std::size_t next = 1; twin == 0 || twin > count || has_item(cut, twin);) twin = next++;
    cut.push_back(twin);
  }
  return cut;
}

/// Adds the spot by which an edge is cut, and returns whether the edge still stands.
bool add_cut(Drawing& drawing, const Sketch& sketch, const Sketch::Edge& edge, std::size_t twin,
             Point at, const std::vector<PastMove>& past) {
  const State place = place_of(edge.from, edge.to);
  std::size_t count = 0;
  std::optional<Word> value;
  for (const Sketch::Edge& other : sketch.edges) {
    if (place_of(other.from, other.to) != place) continue;
    ++count;
    if (other.is_left) value = other.value;
  }
  const std::vector<std::size_t> cut = twins_cut(place, count, past);
  const bool stands = value && !has_item(cut, twin);
  Json& spot = drawing.add(stands ? place : State(), at.real(), at.imag(),
                           stands ? "edge" : "edge gone", stands || has_item(cut, twin) ? "✂" : "",
                           fmt::format("Edge {}-{}{}", edge.from, edge.to, stands ? "" : ", gone"));
  if (stands) spot["value"] = std::to_string(*value);
  if (count > 1) spot["twin"] = twin;
  if (!cut.empty() && cut.back() == twin && past.back().is_last) {
    spot["isLast"] = place_of(past.back().view.picks[0][0], past.back().view.picks[0][1]) == place;
  }
  return stands;
}

void add_vertex(Drawing& drawing, const Sketch& sketch, const Sketch::Vertex& vertex, Point at) {
  const bool is_ground = vertex.name == sketch.ground;
  const bool is_gone = !vertex.is_left && !is_ground;
  const std::string look = is_ground            ? "joint ground"
                           : sketch.ground      ? "joint"
                           : vertex.tokens != 0 ? "vertex token"
                                                : "vertex";
  const std::string name = brief(vertex.name);
  const std::string remark = is_gone              ? ", removed"
                             : vertex.tokens != 0 ? ", " + counted(vertex.tokens, "token")
                                                  : "";
  Json& spot = drawing.add(sketch.ground ? State() : State{vertex.name}, at.real(), at.imag(),
                           look + (is_gone ? " gone" : ""),
                           vertex.tokens > 1 ? fmt::format("{} (×{})", name, vertex.tokens) : name,
                           sketch.ground ? "" : fmt::format("Vertex {}{}", name, remark));
  if (is_ground) spot["value"] = fmt::format("value {}", *sketch.value);
}

}  // namespace

Drawing graph_drawing(const Sketch& sketch, const std::vector<PastMove>& past) {
  const Layout layout = sketch.ground ? as_a_tree(sketch) : around_a_circle(sketch);
  Drawing drawing("graph", sketch.help, sketch.confirms);
  for (const Sketch::Vertex& vertex : sketch.vertices) {
    add_vertex(drawing, sketch, vertex, layout.at(vertex.name));
  }
  std::map<State, int> joins;
  std::vector<Point> buttons;
  for (const Sketch::Edge& edge : sketch.edges) {
    const int earlier = joins[place_of(edge.from, edge.to)]++;
    const auto curve = curve_of(edge, layout, earlier, !sketch.ground);
    Json line{{"path", path_of(curve)}, {"arrow", sketch.is_directed}, {"gone", !edge.is_left}};
    const Point middle = point_on(curve, 0.5);
    drawing.add({}, middle.real(), middle.imag(), "axis", "", "");  // The frame must hold it.
    if (sketch.ground) {
      buttons.push_back(room_for_a_button(curve, buttons));
      line["spot"] = drawing.json["spots"].size();
      line["gone"] = !add_cut(drawing, sketch, edge, earlier + 1, buttons.back(), past);
    }
    drawing.json["lines"].push_back(line);
  }
  if (!sketch.ground && !past.empty() && past.back().is_last) {
    const MoveView& last = past.back().view;
    drawing.mark_as_last(sketch.is_directed ? States{last.from, last.left[0]} : last.picks);
  }
  return drawing;
}

}  // namespace nimber::web
