// Package td runs tail-averaged, regularised TD(0) with linear features, and its
// rivals, for many configurations and seeds at once.
//
// [Sweep] does it all on every core. Its parts serve those who spread the work
// themselves: [Partition] cuts configurations into blocks, [NewBatch] solves for
// the fixed points of a block, and [Model.Run] computes it for some seeds.
// [Model.Start] gives a run that can be stopped, saved and taken up elsewhere.
//
// The samples of a run depend on the chain, the sampling and the seed alone. So
// configurations are compared on common random numbers, and a longer run
// continues a shorter one. The same batch and seeds give the same bits on every
// processor; the same run in another batch agrees to rounding.
package td

import "tdsweep/pkg/internal/kernel"

// Numerics changes whenever the same job would give other bits, so that a fleet
// can refuse to mix versions.
const Numerics = 3

// Kernel names the inner loops in use: "avx512", "avx2", "neon" or "portable".
func Kernel() string { return kernel.Best.Name }
