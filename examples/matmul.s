// c = a * b for row-major matrices of floats, on the matrix cores of gfx942. No GPU has run it.
//
// a is m x k, b is k x n and c is m x n. m and n are multiples of 64, k is a positive multiple of 16, and each matrix is
// smaller than 4 GiB. Launch n/64 by m/64 work-groups of 256 work-items.
//
// A work-group computes a 64 x 64 tile of c, and each of its four waves a quarter of that. In each step the group copies
// 16 columns of a and 16 rows of b to the LDS, and multiplies them while the next 16 are on their way from memory.
//
// The source holds no wait and no padding. 'gfxas -E examples/matmul.s' shows what repair inserts.

.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.gfxas_repair 1

.set TILE, 64
.set STEP, 16

// The LDS, in bytes. Four spare floats after each row of a spread the rows over the banks.
.set A_PITCH, 4 * (STEP + 4)
.set B_PITCH, 4 * TILE
.set A_TILE, 0
.set B_TILE, A_TILE + TILE * A_PITCH
.set LDS_SIZE, B_TILE + STEP * B_PITCH

// Scalar registers. At entry s[0:1] points at the arguments, and s2 and s3 are the work-group's x and y.
.set sLeft, 2           // the tile's first column
.set sTop, 3            // its first row
.set sA, 4              // three pointers
.set sB, 6
.set sC, 8
.set sN, 10
.set sK, 11             // counts down
.set sPitch, 12         // the bytes of a row of b or c
.set sStepB, 13         // the bytes of STEP such rows
.set sSkip, 14          // the bytes of four

// Vector registers. At entry v0 is the work-item's number. Addresses in memory are offsets from a pointer.
.set vRow, 1
.set vColumn, 2
.set vHalf, 3           // 0 in lanes 0 to 31, and 1 in the others
.set vLoadA, 4          // where the work-item's share of a step lies in memory
.set vLoadB, 5
.set vWriteA, 6         // where it goes in the LDS
.set vWriteB, 7
.set vReadA, 8          // where the lane's factors lie in the LDS
.set vReadB, 9
.set vStore, 10
.set vLane, 11          // the number of the lane within its half
.set vShareA, 12        // four floats each
.set vShareB, 16
.set vFactorsA, 20      // eight floats each
.set vFactorsB, 28

.macro load_shares
  global_load_dwordx4 v[vShareA:vShareA+3], v[vLoadA], s[sA:sA+1]
  global_load_dwordx4 v[vShareB:vShareB+3], v[vLoadB], s[sB:sB+1]
.endm

.gfxas_kernel matmul(const float* a, const float* b, float* c, uint n, uint k)
  .amdhsa_system_sgpr_workgroup_id_y 1
  .amdhsa_group_segment_fixed_size LDS_SIZE
  .amdhsa_float_denorm_mode_32 3
  .gfxas_metadata .reqd_workgroup_size: [256, 1, 1]
  .gfxas_metadata .max_flat_workgroup_size: 256

  s_load_dwordx4 s[sA:sB+1], s[0:1], matmul.a
  s_load_dwordx4 s[sC:sK], s[0:1], matmul.c
  s_mul_i32 s[sLeft], s[sLeft], TILE
  s_mul_i32 s[sTop], s[sTop], TILE

  // Of a, work-item t copies four floats of row t / 4, from column 4 * (t % 4) on.
  v_lshrrev_b32 v[vRow], 2, v0
  v_and_b32 v[vColumn], 3, v0
  v_lshlrev_b32 v[vColumn], 2, v[vColumn]
  v_mul_u32_u24 v[vWriteA], A_PITCH, v[vRow]
  v_lshl_add_u32 v[vWriteA], v[vColumn], 2, v[vWriteA]
  v_add_u32 v[vRow], s[sTop], v[vRow]
  v_mul_lo_u32 v[vLoadA], v[vRow], s[sK]
  v_add_lshl_u32 v[vLoadA], v[vLoadA], v[vColumn], 2

  // Of b, it copies four floats of row t / 16, from column 4 * (t % 16) on.
  v_lshrrev_b32 v[vRow], 4, v0
  v_and_b32 v[vColumn], 15, v0
  v_lshlrev_b32 v[vColumn], 2, v[vColumn]
  v_lshlrev_b32 v[vWriteB], 4, v0
  v_add_u32 v[vColumn], s[sLeft], v[vColumn]
  v_mul_lo_u32 v[vLoadB], v[vRow], s[sN]
  v_add_lshl_u32 v[vLoadB], v[vLoadB], v[vColumn], 2

  load_shares

  // Wave w has the quarter at row 32 * (w / 2) and column 32 * (w % 2). Its lane l supplies row l % 32 of a and column
  // l % 32 of b. One instruction sums two products: the lower half of the lanes holds the factors of one, and the upper
  // half those of the other. The order of a sum is free, so the halves take the first and the last eight of a step.
  v_and_b32 v[vLane], 31, v0
  v_bfe_u32 v[vHalf], v0, 5, 1
  v_bfe_u32 v[vColumn], v0, 6, 1
  v_lshl_add_u32 v[vColumn], v[vColumn], 5, v[vLane]
  v_lshrrev_b32 v0, 7, v0                       // w / 2
  v_lshl_add_u32 v[vRow], v0, 5, v[vLane]
  v_mul_u32_u24 v[vReadA], A_PITCH, v[vRow]
  v_lshl_add_u32 v[vReadA], v[vHalf], 5, v[vReadA]
  v_mul_u32_u24 v[vReadB], 8 * B_PITCH, v[vHalf]
  v_lshl_add_u32 v[vReadB], v[vColumn], 2, v[vReadB]

  // The result has column l % 32 in lane l too. Register i holds row 8 * (i / 4) + 4 * half + i % 4 of the quarter.
  v_lshl_add_u32 v[vRow], v0, 5, s[sTop]
  v_lshl_add_u32 v[vRow], v[vHalf], 2, v[vRow]
  v_add_u32 v[vColumn], s[sLeft], v[vColumn]
  v_mul_lo_u32 v[vStore], v[vRow], s[sN]
  v_add_lshl_u32 v[vStore], v[vStore], v[vColumn], 2

  s_lshl_b32 s[sPitch], s[sN], 2
  s_mul_i32 s[sStepB], s[sPitch], STEP
  .irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    v_accvgpr_write_b32 a\i, 0
  .endr

.Lstep:
  ds_write_b128 v[vWriteA], v[vShareA:vShareA+3] offset:A_TILE
  ds_write_b128 v[vWriteB], v[vShareB:vShareB+3] offset:B_TILE
  s_barrier                                     // every wave has written its shares

  s_sub_u32 s[sK], s[sK], STEP
  s_cmp_eq_u32 s[sK], 0
  s_cbranch_scc1 .Lmultiply
  v_add_u32 v[vLoadA], 4 * STEP, v[vLoadA]
  v_add_u32 v[vLoadB], s[sStepB], v[vLoadB]
  load_shares                                   // for the next step

.Lmultiply:
  ds_read_b128 v[vFactorsA:vFactorsA+3], v[vReadA] offset:A_TILE
  ds_read_b128 v[vFactorsA+4:vFactorsA+7], v[vReadA] offset:A_TILE + 16
  .irp i, 0, 1, 2, 3, 4, 5, 6, 7
    ds_read_b32 v[vFactorsB+\i], v[vReadB] offset:B_TILE + \i * B_PITCH
  .endr
  .irp i, 0, 1, 2, 3, 4, 5, 6, 7
    v_mfma_f32_32x32x2_f32 a[0:15], v[vFactorsA+\i], v[vFactorsB+\i], a[0:15]
  .endr
  s_barrier                                     // every wave has used what it read, so the tiles may change

  s_cmp_lg_u32 s[sK], 0
  s_cbranch_scc1 .Lstep

  // Four rows follow one another, and then come the four of the other half.
  s_mul_i32 s[sSkip], s[sPitch], 4
  .irp group, 0, 4, 8, 12
    .irp i, 0, 1, 2, 3
      global_store_dword v[vStore], a[\group+\i], s[sC:sC+1]
      v_add_u32 v[vStore], s[sPitch], v[vStore]
    .endr
    v_add_u32 v[vStore], s[sSkip], v[vStore]
  .endr
  s_endpgm
.end_gfxas_kernel
