package stats

import (
	"math"
	"slices"
)

// MinSeeds is the fewest shared seeds on which two configurations can be told apart.
const MinSeeds = 3

// A Rule decides which configurations may still be the best.
type Rule struct {
	P float64 // the chance allowed to each comparison of calling the better one worse
	// Tolerance also rules out whatever cannot beat the leader by more than this fraction of its mean.
	Tolerance float64
}

// RankingRule is the rule for one look at k configurations: P = 0.025/√(k − 1).
func RankingRule(k int) Rule { return Rule{P: tail / math.Sqrt(float64(max(k-1, 1)))} }

// RaceRule is the rule for each of a race's looks.
func RaceRule(tolerance float64) Rule { return Rule{P: 0.005, Tolerance: tolerance} }

// A Gap is a configuration's error less a reference's, over N shared seeds.
// Luck alone could explain a Mean up to Margin, which is +Inf for N < MinSeeds.
type Gap struct {
	Mean, Margin float64
	N            int64
	// Apart says that the configuration's whole interval lies far above the reference's. A few wild
	// runs widen Margin as much as they raise Mean, so without this no error could be large enough to be worse.
	Apart bool
}

// Worse reports whether the gap is too large for luck.
func (g Gap) Worse() bool { return g.Mean > g.Margin || g.Apart }

// Compare gives the gap between two configurations' finite errors on the same seeds, in the same order.
// With d = x − reference, S the centred sums of products, and m, s and v = s/(m√n) of the reference j,
//
//	b = S_dj/S_jj,  e² = (S_dd − b·S_dj)/(n(n − 2)),  q = t_{n−2}(1 − P),
//	R = m(exp(qv(1 + 2v)) − 1) if b < 0, else mqv,  Margin = √(b²R² + q²e²) + 4s/n.
//
// b²R² covers a reference that is the more variable and was lucky, and 4s/n events not yet seen.
// They are Apart if x's lower end exceeds 3(the reference's upper end + 4s/n), both ends with q.
func (r Rule) Compare(x, reference []float64) Gap {
	n, meanX, m := float64(len(x)), mean(x), mean(reference)
	gap := Gap{Mean: meanX - m, Margin: math.Inf(1), N: int64(len(x))}
	if n < MinSeeds {
		return gap
	}
	unit := unitOf(max(meanX, m))
	var dd, dj, jj, xx float64 // conversions keep products from being fused, so that all processors decide alike
	for i := range x {
		own, j := (x[i]-meanX)/unit, (reference[i]-m)/unit
		d := own - j
		dd, dj, jj, xx = dd+float64(d*d), dj+float64(d*j), jj+float64(j*j), xx+float64(own*own)
	}
	q, s := student(gap.N-2, r.P), math.Sqrt(jj/(n-1))
	var b, bR, v float64
	m /= unit
	if jj > 0 { // else the reference is the same on every seed, and explains nothing
		b, v = dj/jj, s/math.Sqrt(n)/m
		if bR = b * m * q * v; b < 0 {
			bR = b * m * math.Expm1(skewed(q, v))
		}
	}
	e := math.Sqrt(max(dd-float64(b*dj), 0) / (n * (n - 2)))
	gap.Margin = unit * max(math.Hypot(bR, q*e)+4*s/n, Rounding)
	if gap.Mean > unit*Rounding { // then x's mean is the unit
		gap.Apart = math.Exp(-q*math.Sqrt(xx/(n-1)/n)) > 3*(float64(m*math.Exp(skewed(q, v)))+4*s/n)
	}
	return gap
}

// Rounding is the relative gap that two ways of computing one noiseless run can leave.
const Rounding = 1e-9

// references gives the indexes of the two configurations that the others are compared with: that with
// the least mean, and that with the least upper end. Both are −1 if no mean is finite.
func references(summaries []Summary) (leader, steadiest int) {
	leader, steadiest = -1, -1
	leastMean, leastHigh := math.Inf(1), math.Inf(1)
	for i, s := range summaries {
		if s.Mean < leastMean {
			leader, leastMean = i, s.Mean
		}
		if s.Mean >= leastHigh {
			continue
		}
		if _, high := s.Interval(1); high < leastHigh {
			steadiest, leastHigh = i, high
		}
	}
	if steadiest < 0 {
		steadiest = leader
	}
	return leader, steadiest
}

// A Verdict is what a Rule makes of a configuration.
type Verdict string

// The verdicts. A race drops the last three, and stores these words as the reason.
const (
	Best      Verdict = "best"
	Tied      Verdict = "tied"
	Worse     Verdict = "worse"
	Diverged  Verdict = "diverged"
	Tolerated Verdict = "tolerance" // not shown to be worse, but cannot lead by more than the tolerance
)

// Contends reports whether the configuration may be the best.
func (v Verdict) Contends() bool { return v == Best || v == Tied }

// Judge gives a verdict on each configuration from its errors, which are all on the same seeds in the same order.
// Those with the doubtful indexes have means that may be far too low, so they show no other to be worse, unless all are so.
func (r Rule) Judge(errors [][]float64, doubtful ...int) []Verdict {
	summaries, verdicts := make([]Summary, len(errors)), make([]Verdict, len(errors))
	for i, x := range errors {
		summaries[i] = Summarize(x)
	}
	trusted := slices.Clone(summaries)
	for _, i := range doubtful {
		trusted[i].Mean = math.Inf(1)
	}
	best, _ := references(summaries)
	leader, steadiest := references(trusted)
	if leader < 0 {
		leader, steadiest = references(summaries)
	}
	for i, x := range errors {
		switch {
		case !(summaries[i].Mean < math.Inf(1)):
			verdicts[i] = Diverged
		case i == best:
			verdicts[i] = Best
		case i == leader:
			verdicts[i] = Tied
		default:
			verdicts[i] = r.verdict(x, errors[leader], errors[steadiest])
		}
	}
	return verdicts
}

func (r Rule) verdict(x, leader, steadiest []float64) Verdict {
	switch gap := r.Compare(x, leader); {
	case gap.Worse() || r.Compare(x, steadiest).Worse():
		return Worse
	case r.Tolerance > 0 && gap.Mean+float64(r.Tolerance*mean(leader)) > gap.Margin:
		return Tolerated
	}
	return Tied
}
