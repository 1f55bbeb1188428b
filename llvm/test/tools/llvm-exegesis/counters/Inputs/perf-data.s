# A perf.data file with two samples of branches.
begin:
  .ascii "PERFILE2"
  .quad 104, records - event, event - begin, records - event, records - begin, end - records
  .zero 48
event:
  .long 0, 112
  .quad 0, 4000, 0x801              # PERF_SAMPLE_IP | PERF_SAMPLE_BRANCH_STACK
  .zero 40
  .quad 8                           # PERF_SAMPLE_BRANCH_ANY
  .zero 32 + 16
records:
1:.long 9; .short 0, 2f - 1b
  .quad 0x400120, 4                 # The newest branch comes first.
  .quad 0x400120, 0x400100, 4 << 4
  .quad 0x400120, 0x400100, 9 << 4
  .quad 0x400210, 0x400100, 30 << 4
  .quad 0x400300, 0x400200, 77 << 4
2:.long 2; .short 0, 24             # PERF_RECORD_LOST
  .quad 1, 5
1:.long 9; .short 0, end - 1b
  .quad 0x400120, 5
  .quad 0x400120, 0x400100, 0
  .quad 0x400120, 0x400100, 0xffff << 4
  .quad 0x400120, 0x400100, 4 << 4
  .quad 0x400050, 0x400100, 8 << 4  # Before its start: an interrupt came between.
  .quad 0x400120, 0x400100, 4 << 4
end:
