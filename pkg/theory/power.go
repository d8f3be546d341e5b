package theory

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"gonum.org/v1/gonum/floats"

	"tdsweep/pkg/internal/linalg"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/td"
)

// power is the effect of n updates on S = E[xxᵀ], on X = E[e(Σe)ᵀ] and on
// q = E‖Σe‖², where Σe adds up the iterates of the tail so far:
//
//	S ← T·S
//	X ← C·X + F·S
//	q ← q + 2⟨Pᵀ, X⟩ + g·S
//
// C is (I − γ(A + λI))ⁿ, and P is the scored rows of the sum of its first n powers.
type power struct {
	// While T and C are near the identity, only their differences from it are
	// kept, or a tiny γ would be rounded away. Once they have shrunk they are
	// kept whole, so that what is left of the start keeps its digits too.
	identity float64       // 1, then 0
	moment   linalg.Matrix // T − identity·I
	mean     linalg.Matrix // C − identity·I
	cross    linalg.Matrix // F, with a row for each entry of X
	sum      linalg.Matrix // P
	square   []float64     // g
}

// double makes l the effect of twice as many updates. spare is workspace.
func (l *power) double(spare *power) {
	m, size := l.mean.Rows, l.moment.Rows
	byRow := func(f linalg.Matrix) linalg.Matrix { return linalg.Matrix{Rows: m, Cols: m * size, Data: f.Data} }

	floats.ScaleTo(spare.square, 1+l.identity, l.square) // g + g·T + 2⟨Pᵀ, F⟩
	l.moment.AddCombination(spare.square, l.square)
	l.cross.AddCombination(spare.square, l.carry())

	floats.ScaleTo(spare.cross.Data, 2*l.identity, l.cross.Data) // C·F + F·T
	spare.cross.AddProduct(1, l.cross, l.moment)
	byRow(spare.cross).AddProduct(1, l.mean, byRow(l.cross))

	floats.ScaleTo(spare.sum.Data, 1+l.identity, l.sum.Data) // P + P·C
	spare.sum.AddProduct(1, l.sum, l.mean)

	floats.ScaleTo(spare.moment.Data, 2*l.identity, l.moment.Data) // T²
	spare.moment.AddProduct(1, l.moment, l.moment)

	floats.ScaleTo(spare.mean.Data, 2*l.identity, l.mean.Data) // C²
	spare.mean.AddProduct(1, l.mean, l.mean)

	spare.identity = l.identity
	*l, *spare = *spare, *l
	l.tidy()
}

// carry returns 2Pᵀ, laid out like X.
func (l *power) carry() []float64 {
	carry := l.sum.Transposed().Data
	floats.Scale(2, carry)
	return carry
}

func (l *power) tidy() {
	if l.identity == 1 {
		whole := l.mean.Clone()
		whole.AddDiagonal(1)
		if floats.Norm(whole.Data, 2) < 0.5 {
			l.identity, l.mean = 0, whole
			l.moment.AddDiagonal(1)
		}
	}
	// Products of such entries would be denormal, which is slow.
	for _, m := range []linalg.Matrix{l.moment, l.mean, l.cross} {
		for i, x := range m.Data {
			if math.Abs(x) < 1e-150 {
				m.Data[i] = 0
			}
		}
	}
}

// start is S after the updates that come before the tail.
type start struct{ moment []float64 }

func (s *start) advance(l *power) {
	next := l.moment.Times(s.moment)
	linalg.Axpy(l.identity, s.moment, next)
	s.moment = next
}

// tail gives q at the end of a tail from the state at its beginning, as
// q + ⟨cross, X⟩ + square·S. It grows at the front, so starts and tails are
// advanced side by side, and no power has to be kept.
type tail struct {
	square []float64
	cross  linalg.Matrix // 2Pᵀ for the whole tail
}

func newTail(l *power) *tail {
	return &tail{make([]float64, len(l.square)), linalg.New(l.mean.Rows, l.mean.Rows)}
}

func (t *tail) extend(l *power) {
	square := slices.Clone(l.square)
	linalg.Axpy(l.identity, t.square, square)
	l.moment.AddCombination(square, t.square)
	l.cross.AddCombination(square, t.cross.Data)

	cross := linalg.Matrix{Rows: l.mean.Rows, Cols: l.mean.Rows, Data: l.carry()}
	linalg.Axpy(l.identity, t.cross.Data, cross.Data)
	cross.AddTransposedProduct(1, l.mean, t.cross)
	t.square, t.cross = square, cross
}

// meanSquaresIn returns E‖Σe/N + bias‖² for configurations with one γ, from the
// moments in a space. first holds S for each Theta0. An overflow gives +Inf.
func (u *update) meanSquaresIn(ctx context.Context, s *space, gamma float64, configs []td.Config, first map[float64][]float64) ([]float64, error) {
	// Each distinct start and each distinct tail is advanced once.
	type beginning struct {
		theta0 float64
		k      int64
	}
	one, starts, tails := u.power(gamma, s), map[beginning]*start{}, map[int64]*tail{}
	var exponents []exponent
	for _, c := range configs {
		if key := (beginning{c.Theta0, c.K}); starts[key] == nil {
			starts[key] = &start{s.reduce(first[c.Theta0])}
			exponents = append(exponents, exponent{c.K, starts[key].advance})
		}
		if n := c.Steps - c.K; tails[n] == nil {
			tails[n] = newTail(one)
			exponents = append(exponents, exponent{n, tails[n].extend})
		}
	}
	if err := applyPowers(ctx, one, exponents); err != nil {
		return nil, err
	}
	values, m := make([]float64, len(configs)), len(u.bias)
	for i, c := range configs {
		t, moment, n := tails[c.Steps-c.K], starts[beginning{c.Theta0, c.K}].moment, float64(c.Steps-c.K)
		mean := s.expand(moment)[packedSize(m):][:m] // the last row of S is E[e]
		value := linalg.Dot(t.square, moment)/n/n + linalg.Dot(mean, t.cross.Times(u.bias))/n + linalg.Dot(u.bias, u.bias)
		if values[i] = max(0, value); math.IsNaN(value) || math.IsInf(value, 0) {
			values[i] = math.Inf(1)
		}
	}
	return values, nil
}

// exponent is the number of updates that a start or a tail must cover.
type exponent struct {
	updates int64
	apply   func(*power)
}

// applyPowers covers each exponent, a binary digit at a time.
// It stops doubling where repeating the longest power is cheaper.
func applyPowers(ctx context.Context, l *power, exponents []exponent) error {
	counts := make([]int64, len(exponents))
	for i, t := range exponents {
		counts[i] = t.updates
	}
	doublings, _ := newCosts(l.mean.Rows, l.moment.Rows).plan(counts)
	var spare *power
	if doublings > 0 {
		spare = &power{moment: l.moment.Clone(), mean: l.mean.Clone(), cross: l.cross.Clone(), sum: l.sum.Clone(), square: slices.Clone(l.square)}
	}
	for level := 0; ; level++ {
		for _, t := range exponents {
			uses := t.updates >> level
			if level < doublings {
				uses &= 1
			}
			for ; uses > 0 && ctx.Err() == nil; uses-- {
				t.apply(l)
			}
		}
		if level == doublings || ctx.Err() != nil {
			return ctx.Err()
		}
		l.double(spare)
	}
}

// costs estimates seconds on one core. They are fixed numbers and not timings,
// because they choose the order of the arithmetic, and so its rounding.
type costs struct{ size, double, apply float64 }

const (
	productRate = 12e9 // multiply-adds a second in a matrix product
	vectorRate  = 2e9  // and in a matrix–vector product
)

func newCosts(rank, moments int) costs {
	size := float64(moments)
	entries := size * (size + float64(rank*rank))
	return costs{size: size, double: 2e-6 + entries*(size/productRate+6/vectorRate), apply: 3e-7 + entries/2/vectorRate}
}

func (c costs) setup(p *mrp.Process) float64 {
	return 1e-5 + c.size*c.size*(20/vectorRate+float64(p.States)/productRate) + 2*c.size*float64(len(p.Transitions))/vectorRate
}

// plan returns the cheapest number of doublings for exponents with the given
// numbers of updates, and its cost.
func (c costs) plan(counts []int64) (doublings int, seconds float64) {
	seconds = math.Inf(1)
	for level := range bits.Len64(uint64(slices.Max(counts))) {
		uses := 0.0
		for _, n := range counts {
			uses += float64(n>>level) + float64(bits.OnesCount64(uint64(n&(1<<level-1))))
		}
		if total := float64(level)*c.double + uses*c.apply; total < seconds {
			doublings, seconds = level, total
		}
	}
	return doublings, seconds
}
