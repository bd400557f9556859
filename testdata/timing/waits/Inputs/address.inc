// Puts the address of a label into the pair that starts at this SGPR.
.macro address pair, label
  s_getpc_b64 s[\pair:\pair+1]
.Lhere\@:
  s_add_u32 s[\pair], s[\pair], \label - .Lhere\@
  s_addc_u32 s[\pair+1], s[\pair+1], 0
.endm
