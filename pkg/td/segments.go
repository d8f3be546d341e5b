package td

import (
	"math/bits"
	"slices"

	"gonum.org/v1/gonum/floats"

	"tdsweep/pkg/td/internal/stepper"
)

// A segment is a range of iterates within which no window starts or ends.
type segment struct {
	window
	tail   bool // some window covers it
	ending []ending
}

// An ending is a window that closes with a segment, and the segment that opened it.
type ending struct{ window, first int }

// segments cuts the iterates for these windows, after the past segments of a run that they can follow.
func segments(windows []window, past []segment) []segment {
	cuts := []int64{0}
	for _, s := range past {
		cuts = append(cuts, s.t)
	}
	for _, w := range windows {
		cuts = append(cuts, w.k, w.t)
	}
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)
	all, opened := make([]segment, len(cuts)-1), make([]int, len(cuts))
	for i, w := range windows {
		first, _ := slices.BinarySearch(cuts, w.k)
		end, _ := slices.BinarySearch(cuts, w.t)
		opened[first]++
		opened[end]--
		all[end-1].ending = append(all[end-1].ending, ending{i, first})
	}
	open := 0
	for i := range all {
		open += opened[i]
		all[i].window, all[i].tail = window{cuts[i], cuts[i+1]}, open > 0 || i < len(past) && past[i].tail
	}
	return all
}

// canFollow reports whether the sums of the past segments, and later iterates, make up every window.
func canFollow(past []segment, windows []window) bool {
	end := past[len(past)-1].t
	starts := map[int64]bool{}
	for i := len(past) - 1; i >= 0 && past[i].tail; i-- {
		starts[past[i].k] = true
	}
	return !slices.ContainsFunc(windows, func(w window) bool { return w.t <= end || w.k < end && !starts[w.k] })
}

// A sumTree gives the sum over any range of segments in a logarithmic number
// of additions, and with no subtraction, which would lose digits. Node i of
// level h is the sum of segments i·2^h to (i+1)·2^h − 1.
type sumTree struct {
	levels [][]float64
	size   int // of one sum
}

func newSumTree(segments, size int) sumTree {
	t := sumTree{size: size}
	for ; segments > 0; segments /= 2 {
		t.levels = append(t.levels, stepper.Aligned(segments*size))
	}
	return t
}

func (t sumTree) node(level, i int) []float64 { return t.levels[level][i*t.size:][:t.size] }

// leaves returns the sums of the first n segments.
func (t sumTree) leaves(n int) []float64 { return t.levels[0][:n*t.size] }

// add stores the sum of segment i, and completes the nodes that end with it.
func (t sumTree) add(i int, sum []float64) {
	copy(t.node(0, i), sum)
	for level := 0; i%2 == 1; level, i = level+1, i/2 {
		floats.AddTo(t.node(level+1, i/2), t.node(level, i-1), t.node(level, i))
	}
}

// sumRange sets dst to the sum of segments first to end − 1.
func (t sumTree) sumRange(dst []float64, first, end int) {
	for clear(dst); first < end; {
		level := min(bits.TrailingZeros(uint(first)), bits.Len(uint(end-first))-1)
		floats.Add(dst, t.node(level, first>>level))
		first += 1 << level
	}
}
