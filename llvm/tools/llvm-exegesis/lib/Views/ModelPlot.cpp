//===- ModelPlot.cpp - Measured against predicted, as SVG -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Dots that would cover each other are merged, so the size of the drawing is
// bounded by its area and not by the number of points.
//
//===----------------------------------------------------------------------===//

#include "Views/ModelPlot.h"
#include "Views/ClassList.h"
#include "Views/Format.h"
#include "llvm/Support/FormatVariadic.h"
#include <cmath>

using namespace llvm;
using namespace llvm::exegesis;

namespace {

constexpr int Width = 900, Height = 380;
constexpr int Left = 56, Right = Width - 16, Top = 12, Bottom = Height - 44;

/// Both axes. Logarithmic, but linear near zero, which is a common value.
class Scale {
public:
  explicit Scale(double Largest) : Limit(std::max(Largest, 1.0) * 1.2) {}

  int x(double Value) const { return Left + (Right - Left) * fraction(Value); }
  int y(double Value) const {
    return Bottom - (Bottom - Top) * fraction(Value);
  }

  /// Zero, and as many powers of two as have room for a label.
  std::vector<double> ticks() const {
    constexpr int MinGap = 18;
    std::vector<double> Ticks = {0};
    for (double Tick = Knee; Tick <= Limit; Tick *= 2)
      if (y(Ticks.back()) - y(Tick) >= MinGap)
        Ticks.push_back(Tick);
    return Ticks;
  }

private:
  static constexpr double Knee = 0.25;

  double fraction(double Value) const {
    return std::asinh(Value / Knee) / std::asinh(Limit / Knee);
  }

  double Limit;
};

struct Dot {
  /// The worst of what is merged in the dot.
  const ClassComparison *Class;
  const KeyComparison *Key;
  size_t Points = 0;
  bool OnlyNoise = true;
};

} // namespace

static void
forEachPrediction(ArrayRef<ClassComparison> Classes,
                  function_ref<void(const ClassComparison &, const Group &,
                                    const KeyComparison &)>
                      Visit) {
  for (const ClassComparison &Class : Classes)
    for (const Group &G : Class.Groups)
      for (const KeyComparison &Key : G.Keys)
        if (Key.Predicted)
          Visit(Class, G, Key);
}

static void writeAxes(raw_ostream &OS, const Scale &Axes) {
  for (double Tick : Axes.ticks())
    OS << formatv("<path class=grid d='M{0} {1}V{2}M{3} {4}H{5}'/>"
                  "<text x={0} y={6} text-anchor=middle>{8}</text>"
                  "<text x={7} y={4} dy=4 text-anchor=end>{8}</text>\n",
                  Axes.x(Tick), Top, Bottom, Left, Axes.y(Tick), Right,
                  Bottom + 18, Left - 8, format("%g", Tick));
  OS << formatv("<path class=diagonal d='M{0} {1}L{2} {3}'/>", Left, Bottom,
                Right, Top)
     << formatv("<text x={0} y={1} text-anchor=middle>model</text>",
                (Left + Right) / 2, Height - 6)
     << formatv("<text transform='translate(12 {0}) rotate(-90)' "
                "text-anchor=middle>measured</text>\n",
                (Top + Bottom) / 2);
}

static void writeDot(raw_ostream &OS, const Dot &D, const Scale &Axes,
                     const ModeAnalysis &Mode, bool ShowUnstable) {
  const Spread &Measured = D.Key->Measured;
  int X = Axes.x(*D.Key->Predicted);
  OS << "<a class='" << (D.Key->Wrong ? "bad" : "good")
     << (D.OnlyNoise ? " noise'" : "'");
  if (isListed(*D.Class, ShowUnstable))
    OS << " tabindex=-1 href=#" << getAnchor(Mode, *D.Class);
  OS << "><title>" << Counted{D.Points, "point"} << ": measured "
     << Fixed{Measured.Mean} << ", model " << Fixed{*D.Key->Predicted}
     << "</title>";
  if (ShowUnstable)
    OS << "<path d='M" << X << ' ' << Axes.y(Measured.Min) << 'V'
       << Axes.y(Measured.Max) << "'/>";
  OS << "<circle cx=" << X << " cy=" << Axes.y(Measured.Mean)
     << " r=" << Fixed{3 + std::log10(D.Points)} << " /></a>\n";
}

void exegesis::writeModelPlot(raw_ostream &OS, const ModeAnalysis &Mode,
                              bool ShowUnstable) {
  constexpr int MergeDistance = 4;
  ArrayRef<ClassComparison> Classes = Mode.classes(ShowUnstable);
  double Largest = 0;
  forEachPrediction(Classes, [&](auto &, auto &, const KeyComparison &Key) {
    Largest = std::max({Largest, Key.Measured.Max, *Key.Predicted});
  });
  Scale Axes(Largest);

  // The wrong ones sort last, and so are drawn on top.
  std::map<std::tuple<bool, int, int>, Dot> Dots;
  forEachPrediction(Classes, [&](const ClassComparison &Class, const Group &G,
                                 const KeyComparison &Key) {
    std::tuple Cell(Key.Wrong, Axes.x(*Key.Predicted) / MergeDistance,
                    Axes.y(Key.Measured.Mean) / MergeDistance);
    Dot &D = Dots.try_emplace(Cell, Dot{&Class, &Key}).first->second;
    D.Points += G.Points.size();
    D.OnlyNoise &= !G.Cluster;
  });
  if (Dots.empty())
    return;

  OS << "<figure><svg viewBox='0 0 " << Width << ' ' << Height
     << "' role=img aria-label='Measured values against the model'>\n";
  writeAxes(OS, Axes);
  for (const Dot &D : make_second_range(Dots))
    writeDot(OS, D, Axes, Mode, ShowUnstable);
  OS << "</svg><figcaption class=note>On the diagonal, model and measurement "
        "agree; above it, the model is too low. <span "
        "class=good>&#9679;</span> "
        "matches, <span class=bad>&#9679;</span> does not, "
     << (ShowUnstable ? "bars give the spread" : "rings are noise")
     << ". Click a dot for its class.</figcaption></figure>\n";
}
