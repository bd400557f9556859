// Each case stands exactly at the limit of its rule, or with SHORT=1 one step inside it.

// Ends the case before, if any, and starts the next as a function of its own.
.macro case
  s_endpgm
.type case\@, @function
case\@:
.endm

.macro distance count, filler:vararg
  .rept \count - SHORT
    .ifb \filler
      s_nop 0
    .else
      \filler
    .endif
  .endr
.endm

.macro cure line:vararg
  distance 1, \line
.endm
