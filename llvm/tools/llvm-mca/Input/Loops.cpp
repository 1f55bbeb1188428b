//===- Loops.cpp - Finding innermost loops --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A depth-first search of the flow graph finds the edges that lead back to a
// block still being explored. The body of that block's loop is what reaches
// such an edge without passing the block. Blocks are tried deepest first, and
// one is given up on meeting a block that another loop has claimed, so the work
// is linear.
//
//===----------------------------------------------------------------------===//

#include "Input/Loops.h"
#include "Input/ControlFlow.h"
#include "llvm/ADT/Sequence.h"

namespace llvm::mca {
namespace {

constexpr unsigned None = ~0u;

struct BasicBlock {
  unsigned Begin, End;
  unsigned Next = None, Taken = None;
  SmallVector<unsigned, 2> Predecessors;
  /// The search numbers a block's descendants from Entered up to Left.
  unsigned Entered = None, Left = None;
  unsigned Header = None;
  bool OnPath = false;
};

class FlowGraph {
public:
  FlowGraph(const perf::Machine &CPU, ArrayRef<Statement> Function);
  std::vector<LoopPath> findLoops();

private:
  void search(unsigned Root);
  bool descends(unsigned Block, unsigned Ancestor) const {
    return Blocks[Ancestor].Entered <= Blocks[Block].Entered &&
           Blocks[Block].Entered < Blocks[Ancestor].Left;
  }
  unsigned claimBody(unsigned Header);
  SmallVector<unsigned, 8> findPath(unsigned Header);
  LoopPath describe(SmallVector<unsigned, 8> Path, unsigned BodySize) const;

  std::vector<BasicBlock> Blocks;
  std::vector<unsigned> SearchOrder;
};

} // namespace

FlowGraph::FlowGraph(const perf::Machine &CPU, ArrayRef<Statement> Function) {
  std::vector<unsigned> Targets(Function.size(), None);
  std::vector<bool> Leads(Function.size() + 1), Continues(Function.size());
  for (auto [Index, S] : enumerate(Function)) {
    Continues[Index] = S.Decoded && fallsThrough(CPU, S.Inst);
    if (S.Target || !Continues[Index])
      Leads[Index + 1] = true;
    if (!S.Target)
      continue;
    Position Target = *S.Target;
    const Statement *To =
        partition_point(Function, [&](const Statement &Other) {
          return Other.Extent.Begin < Target;
        });
    if (To != Function.end() && To->Extent.Begin == Target)
      Leads[Targets[Index] = To - Function.begin()] = true;
  }

  std::vector<unsigned> BlockOf(Function.size());
  for (unsigned Index = 0; Index < Function.size(); ++Index) {
    if (!Index || Leads[Index])
      Blocks.push_back({Index, Index});
    ++Blocks.back().End;
    BlockOf[Index] = Blocks.size() - 1;
  }
  for (auto [Number, Block] : enumerate(Blocks)) {
    unsigned Last = Block.End - 1;
    if (Continues[Last] && Block.End < Function.size())
      Blocks[Block.Next = Number + 1].Predecessors.push_back(Number);
    if (Targets[Last] != None)
      Blocks[Block.Taken = BlockOf[Targets[Last]]].Predecessors.push_back(
          Number);
  }
}

void FlowGraph::search(unsigned Root) {
  SmallVector<unsigned, 64> Stack;
  auto Enter = [&](unsigned Number) {
    if (Number == None || Blocks[Number].Entered != None)
      return false;
    Blocks[Number].Entered = SearchOrder.size();
    SearchOrder.push_back(Number);
    Stack.push_back(Number);
    return true;
  };
  for (Enter(Root); !Stack.empty();)
    if (BasicBlock &Top = Blocks[Stack.back()];
        !Enter(Top.Next) && !Enter(Top.Taken)) {
      Top.Left = SearchOrder.size();
      Stack.pop_back();
    }
}

/// Returns the loop's number of instructions; 0 if it is none, or not
/// innermost.
unsigned FlowGraph::claimBody(unsigned Header) {
  SmallVector<unsigned, 16> Work;
  auto AddPredecessors = [&](unsigned Number) {
    copy_if(Blocks[Number].Predecessors, std::back_inserter(Work),
            [&](unsigned P) { return descends(P, Header); });
  };
  AddPredecessors(Header);
  if (Work.empty())
    return 0;
  Blocks[Header].Header = Header;
  unsigned Size = Blocks[Header].End - Blocks[Header].Begin;
  while (!Work.empty()) {
    unsigned Number = Work.pop_back_val();
    BasicBlock &Block = Blocks[Number];
    if (Block.Header == Header)
      continue;
    if (Block.Header != None)
      return 0;
    Block.Header = Header;
    Size += Block.End - Block.Begin;
    AddPredecessors(Number);
  }
  return Size;
}

SmallVector<unsigned, 8> FlowGraph::findPath(unsigned Header) {
  // The body has no other cycle, and all of it leads back to the header.
  SmallVector<unsigned, 8> Path;
  for (unsigned Number = Header; Number != None && !Blocks[Number].OnPath;) {
    BasicBlock &Block = Blocks[Number];
    Block.OnPath = true;
    Path.push_back(Number);
    bool NextIsInside =
        Block.Next != None && Blocks[Block.Next].Header == Header;
    Number = Block.Taken != Header && NextIsInside ? Block.Next : Block.Taken;
  }
  return Path;
}

LoopPath FlowGraph::describe(SmallVector<unsigned, 8> Path,
                             unsigned BodySize) const {
  unsigned Header = Path.front();
  // Starting at the lowest address puts the backward branch last.
  std::rotate(Path.begin(), min_element(Path), Path.end());
  LoopPath Loop;
  for (auto [Step, Number] : enumerate(Path)) {
    const BasicBlock &Block = Blocks[Number];
    append_range(Loop.Statements, seq(Block.Begin, Block.End));
    if (Block.Next != None && Block.Taken != None &&
        Block.Next != Block.Taken && Blocks[Block.Next].Header == Header &&
        Blocks[Block.Taken].Header == Header)
      Loop.Choices.push_back(
          {Block.End - 1, Path[(Step + 1) % Path.size()] == Block.Taken});
  }
  Loop.NumLeftOut = BodySize - Loop.Statements.size();
  return Loop;
}

std::vector<LoopPath> FlowGraph::findLoops() {
  // Jump tables lead to blocks that nothing here seems to reach.
  for (unsigned Number = 0; Number < Blocks.size(); ++Number)
    search(Number);
  std::vector<LoopPath> Loops;
  for (unsigned Header : reverse(SearchOrder))
    if (unsigned Size = claimBody(Header))
      Loops.push_back(describe(findPath(Header), Size));
  sort(Loops, [](const LoopPath &A, const LoopPath &B) {
    return A.Statements.front() < B.Statements.front();
  });
  // A lone jump to itself is a trap or an unlinked tail call.
  erase_if(Loops,
           [&](const LoopPath &Loop) { return Loop.Statements.size() == 1; });
  return Loops;
}

std::vector<LoopPath> findInnermostLoops(const perf::Machine &CPU,
                                         ArrayRef<Statement> Function) {
  if (none_of(Function, [](const Statement &S) {
        return S.Target && *S.Target <= S.Extent.Begin;
      }))
    return {};
  return FlowGraph(CPU, Function).findLoops();
}

} // namespace llvm::mca
