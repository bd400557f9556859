// Ends the function before, if any, and starts the next with nothing in flight.
.macro function name
  s_endpgm
.type \name, @function
\name:
.endm
