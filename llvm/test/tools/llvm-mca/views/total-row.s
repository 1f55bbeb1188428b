# The <total> row averages over every execution of every instruction.
# RUN: llvm-mca -mtriple=x86_64 -mcpu=btver2 -iterations=3 -all-views=false -timeline %s | FileCheck %s --strict-whitespace
# It ignores the cycle limit, and covers only the iterations of the timeline.
# RUN: llvm-mca -mtriple=x86_64 -mcpu=btver2 -timeline -timeline-max-iterations=3 -timeline-max-cycles=5 %s | FileCheck %s
# RUN: llvm-mca -mtriple=x86_64 -mcpu=btver2 -iterations=3 -timeline -json %s | %query \
# RUN:   'r["TimelineView"]["WaitTimesTotal"]' 'r["TimelineView"]["WaitTimes"][1]' \
# RUN:   'j["CodeRegions"][1]["TimelineView"]["WaitTimesTotal"]["InQueue"]' | FileCheck %s --check-prefix=JSON

# LLVM-MCA-BEGIN pair
imull %eax, %eax
addl %ebx, %ecx
# LLVM-MCA-END
# LLVM-MCA-BEGIN single
imull %eax, %eax
# LLVM-MCA-END

# The imull waits 1, 3 and 5 cycles and the addl 1 each time: 12 cycles in 6 executions.
# CHECK:      {{^}}      [0]    [1]    [2]    [3]
# CHECK-NEXT: {{^}}0.     3     3.0    0.3    0.0       imull
# CHECK-NEXT: {{^}}1.     3     1.0    0.3    4.0       addl
# CHECK-NEXT: {{^}}       3     2.0    0.3    2.0       <total>{{$}}
# CHECK: Code Region - single
# CHECK: {{^}}0.     3
# CHECK-NOT: <total>

# JSON: {'Executions': 3, 'InQueue': 2, 'InQueueWhileReady': 0.333{{[0-9]+}}, 'UntilRetire': 2}
# JSON-NEXT: {'Executions': 3, 'InQueue': 1, 'InQueueWhileReady': 0.333{{[0-9]+}}, 'UntilRetire': 4}
# JSON-NEXT: {{^}}3.666
