package rank

import (
	"cmp"
	"context"
	"slices"
	"unsafe"

	"tdsweep/pkg/memory"
	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
)

// Data is all of a source's points, in memory.
type Data struct {
	*Source
	Points []*Point // in the order of their ids
	// LeftOut counts the configurations that are in no mean under Over: their
	// setting lacks some t or problem, or they are at one that only an override tried.
	LeftOut int
}

// Load reads the selected configurations and, under Over, averages them.
func (s *Source) Load(ctx context.Context) (*Data, error) {
	d, err := s.load(ctx, s.Selection())
	if err == nil && len(s.Over) > 0 {
		err = s.measure(ctx, d.Points)
	}
	return d, err
}

// load is Load, but means may lack their standard errors.
func (s *Source) load(ctx context.Context, selection store.Selection) (*Data, error) {
	points, err := s.readAll(ctx, selection)
	if err != nil {
		return nil, err
	}
	d := &Data{Source: s, Points: points}
	if len(s.Over) > 0 {
		err = d.average(ctx)
	}
	return d, err
}

func (s *Source) readAll(ctx context.Context, selection store.Selection) (points []*Point, err error) {
	const checked = 1 << 18 // points at a time
	var full error
	err = s.points(ctx, selection)(func(p *Point) {
		if full == nil && len(points)%checked == checked-1 {
			full = memory.Check("holding more of these configurations at once (--where selects fewer)", 2*checked*int64(unsafe.Sizeof(*p)))
		}
		if full == nil {
			points = append(points, new(*p))
		}
	})
	if err = cmp.Or(err, full); err == nil && len(points) == 0 {
		err = s.WhyEmpty(ctx)
	}
	slices.SortFunc(points, byID)
	return points, err
}

// Examples gives a point for each combination of levels that the whole sweep has
// on those axes, whatever the filters and the metric. Only those levels are set.
func (s *Source) Examples(ctx context.Context, axes ...*Axis) (examples []*Point, err error) {
	var points []*Point
	err = s.points(ctx, store.Selection{Sweep: s.Sweep.Name, Superseded: true, Constants: s.constants}, append([]*Axis{Algorithm}, axes...)...)(func(p *Point) {
		points = append(points, new(*p))
	})
	for _, same := range Split(points, axes...) {
		examples = append(examples, same[0])
	}
	return examples, err
}

func byID(a, b *Point) int { return cmp.Compare(a.ID, b.ID) }

// Winner gives a copy of the point that a ranking of these would call the best, with Among set.
func (s *Source) Winner(points []*Point) *Point {
	f := field{top: 1}
	for _, p := range points {
		f.add(p)
	}
	return f.winner()
}

// Scores gives p's score on each of some of its seeds, in ascending order of the seeds.
func (s *Source) Scores(ctx context.Context, p *Point, seeds sweep.Seeds) (scores []float64, err error) {
	err = s.eachScores(ctx, []*Point{p}, seeds, func(_ int, read []float64) { scores = read })
	return scores, err
}

// eachScores calls visit with the index and the scores of each point, reading many at a time.
func (s *Source) eachScores(ctx context.Context, points []*Point, seeds sweep.Seeds, visit func(int, []float64)) error {
	const runsAtOnce = 1 << 18
	n := int(seeds.Len())
	for from, to := 0, 0; from < len(points); from = to {
		var ids []int64
		for ; to < len(points) && len(ids)*n < runsAtOnce; to++ {
			ids = append(ids, points[to].ConfigIDs()...)
		}
		runs, err := s.DB.Errors(ctx, ids, seeds, s.Metric)
		if err != nil {
			return err
		}
		for i, p := range points[from:to] {
			parts := max(len(p.Members), 1)
			visit(from+i, p.combine(runs[:parts]))
			runs = runs[parts:]
		}
	}
	return nil
}

// combine gives the weighted mean of the members' errors, seed by seed.
func (p *Point) combine(errors [][]float64) []float64 {
	if len(errors) == 1 && p.weights == nil {
		return errors[0]
	}
	scores := make([]float64, len(errors[0]))
	for member, row := range errors {
		weight := 1 / float64(len(errors))
		if p.weights != nil {
			weight *= p.weights[member]
		}
		for i, x := range row {
			scores[i] += float64(weight * x)
		}
	}
	return scores
}

func shared(a, b sweep.Seeds) sweep.Seeds {
	if slices.Equal(a, b) {
		return a
	}
	return a.Minus(a.Minus(b))
}

// bySeeds parts points into cohorts.
func bySeeds(points []*Point) [][]*Point {
	return splitBy(points, func(key []byte, p *Point) []byte {
		key = append(key, byte(classOf(p)))
		for _, r := range p.Seeds {
			key = appendNumbers(key, float64(r.From), float64(r.To))
		}
		return key
	})
}
