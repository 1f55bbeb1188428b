//===- Parallel.h - Jobs on all cores, results in order -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ANALYZE_PARALLEL_H
#define ANALYZE_PARALLEL_H

#include "llvm/Support/Threading.h"
#include "llvm/Support/thread.h"
#include <condition_variable>
#include <mutex>
#include <optional>
#include <vector>

namespace llvm::mca {

/// Calls \p Produce with each index below \p Count, on \p Threads threads (0:
/// one per core), and hands each result to \p Consume, one at a time and in
/// order. Only a few results wait at once. Stops early if \p Consume returns
/// false.
template <typename ProduceFn, typename ConsumeFn>
void forEachInOrder(size_t Count, unsigned Threads, ProduceFn Produce,
                    ConsumeFn Consume) {
  size_t Workers =
      Count < 2
          ? 1
          : std::min<size_t>(
                Count, hardware_concurrency(Threads).compute_thread_count());
  std::vector<std::optional<decltype(Produce(size_t()))>> Waiting(
      std::min(Count, 64 * Workers));
  std::mutex Mutex;
  std::condition_variable HasRoom;
  size_t Started = 0, Consumed = 0;
  bool Consuming = false;

  auto Work = [&] {
    std::unique_lock<std::mutex> Lock(Mutex);
    while (true) {
      HasRoom.wait(Lock, [&] {
        return Started >= Count || Started < Consumed + Waiting.size();
      });
      if (Started >= Count)
        return;
      size_t Index = Started++;
      Lock.unlock();
      auto Result = Produce(Index);
      Lock.lock();
      Waiting[Index % Waiting.size()].emplace(std::move(Result));
      if (std::exchange(Consuming, true))
        continue;
      while (Consumed < Count && Waiting[Consumed % Waiting.size()]) {
        auto &Next = Waiting[Consumed % Waiting.size()];
        Lock.unlock();
        bool GoOn = Consume(Consumed, std::move(*Next));
        Next.reset();
        Lock.lock();
        Count = GoOn ? Count : 0;
        ++Consumed;
        HasRoom.notify_all();
      }
      Consuming = false;
    }
  };
  std::vector<llvm::thread> Helpers;
  while (Helpers.size() + 1 < Workers)
    Helpers.emplace_back(Work);
  Work();
  for (llvm::thread &Helper : Helpers)
    Helper.join();
}

} // namespace llvm::mca

#endif // ANALYZE_PARALLEL_H
