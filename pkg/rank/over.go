package rank

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"tdsweep/pkg/stats"
	"tdsweep/pkg/usererr"
)

// average replaces the configurations by their means over the axes of Over.
func (d *Data) average(ctx context.Context) error {
	var means []*Point
	for _, points := range d.overParts(d.Points) {
		whole, _ := d.merge(points)
		whole = slices.DeleteFunc(whole, func(p *Point) bool { return p.Seeds == nil && d.Metric.IsSampled() })
		if d.Relative && len(whole) > 0 {
			if err := d.weigh(ctx, whole); err != nil {
				return err
			}
		}
		means = append(means, whole...)
	}
	if len(means) == 0 {
		return NothingError(fmt.Sprintf("no setting has been run at every value of %s on the same seeds, so there is no mean over them to compare; choose the values with --where",
			strings.Join(Names(d.Over), " and ")))
	}
	means = distinct(means)
	d.LeftOut, d.Points = len(d.Points), means
	for _, p := range means {
		d.LeftOut -= len(p.Members)
	}
	return d.estimate(ctx, means)
}

// distinct puts means in order, and keeps one of each: lstd's is made for each θ_0.
func distinct(means []*Point) []*Point {
	slices.SortStableFunc(means, byID)
	return slices.CompactFunc(means, func(a, b *Point) bool { return a.ID == b.ID })
}

// overParts parts points into those that are averaged over the same problems and values of t.
func (s *Source) overParts(points []*Point) (parts [][]*Point) {
	kept := keepAxes(s.By, func(a *Axis) bool { return a.Parameter })
	if !s.OverProblems() { // feature maps over one chain may share a context
		kept = []*Axis{Problem}
	}
	for _, part := range s.Contexts(points, s.Over...) {
		parts = append(parts, Split(part, kept...)...)
	}
	return parts
}

// A place is one term of a mean.
type place struct {
	problem *problem
	steps   int64
}

func (p *Point) place() place { return place{p.problem, p.Steps} }

// merge gives a point for each setting of the tuned axes, with no summary yet. It is whole if it has a member at
// each problem and t that the latest spec asks for, so that all the whole ones are means of the same things.
func (s *Source) merge(points []*Point) (whole, partial []*Point) {
	inSpec := slices.ContainsFunc(points, func(p *Point) bool { return p.InSpec })
	span := map[place]bool{}
	for _, p := range points {
		if p.InSpec || !inSpec {
			span[p.place()] = true
		}
	}
	points = slices.DeleteFunc(slices.Clone(points), func(p *Point) bool { return !span[p.place()] })

	var pooled *problem
	for _, members := range Split(points, settingAxes(points)...) {
		slices.SortFunc(members, func(a, b *Point) int {
			return cmp.Or(a.problem.place-b.problem.place, cmp.Compare(a.Steps, b.Steps), cmp.Compare(b.ID, a.ID))
		})
		// Of several values that one rule has had, take the newest.
		members = slices.CompactFunc(members, func(a, b *Point) bool { return a.place() == b.place() })
		p := meanOf(members)
		if len(members) < len(span) {
			partial = append(partial, p)
			continue
		}
		if pooled == nil {
			var problems []*problem
			for _, m := range members {
				problems = append(problems, m.problem)
			}
			pooled = pool(slices.Compact(problems))
		}
		p.problem, p.Problem = pooled, pooled.name
		whole = append(whole, p)
	}
	return whole, partial
}

// settingAxes gives the tuned axes that tell settings apart. An axis that keeps no rule may follow from
// the others, as an offset of 1/(mu*gamma) does, and its values must not then cut a setting into pieces.
func settingAxes(points []*Point) []*Axis {
	axes := keepAxes(Axes, func(a *Axis) bool { return !a.Context })
	for _, a := range slices.Clone(axes) {
		if !a.numeric || a.HasRule() || len(Split(points, a)) == 1 {
			continue
		}
		others := keepAxes(axes, func(other *Axis) bool { return other != a })
		if len(Split(points, append(slices.Clip(others), Problem, Steps)...)) == len(points) {
			axes = others
		}
	}
	return axes
}

// meanOf gives the point for the mean of members, on the seeds that all of them have. estimate and measure complete it.
func meanOf(members []*Point) *Point {
	p := new(*members[len(members)-1])
	p.Members, p.Asymptotic, p.Exact, p.Bound = members, math.NaN(), math.NaN(), math.NaN()
	for _, m := range members {
		p.Seeds, p.Diverged, p.Dropped = shared(p.Seeds, m.Seeds), max(p.Diverged, m.Diverged), cmp.Or(p.Dropped, m.Dropped)
	}
	return p
}

// estimate gives means their values. It reads runs only where some member has more seeds than the rest.
func (s *Source) estimate(ctx context.Context, means []*Point) error {
	var uneven []*Point
	for _, p := range means {
		errors := make([][]float64, len(p.Members))
		for i, m := range p.Members {
			errors[i] = []float64{m.Mean}
		}
		p.Summary = stats.Summary{Mean: p.combine(errors)[0], StdErr: math.NaN(), N: max(p.Seeds.Len(), p.Diverged)}
		if slices.ContainsFunc(p.Members, func(m *Point) bool { return m.N != p.N }) {
			uneven = append(uneven, p)
		}
	}
	return s.summarize(ctx, uneven, func(p *Point, summary stats.Summary) { p.Summary = summary })
}

// measure gives means their standard errors, which needs the runs, since members share their samples.
func (s *Source) measure(ctx context.Context, means []*Point) error {
	means = slices.DeleteFunc(slices.Clone(means), func(p *Point) bool { return !math.IsNaN(p.StdErr) })
	return s.summarize(ctx, means, func(p *Point, summary stats.Summary) { p.StdErr = summary.StdErr })
}

func (s *Source) summarize(ctx context.Context, means []*Point, use func(*Point, stats.Summary)) error {
	for _, part := range bySeeds(slices.DeleteFunc(means, func(p *Point) bool { return p.Failed() || !s.Metric.IsSampled() })) {
		if err := s.eachScores(ctx, part, part[0].Seeds, func(i int, scores []float64) { use(part[i], stats.Summarize(scores)) }); err != nil {
			return err
		}
	}
	return nil
}

// measureContenders measures only the means that a ranking needs: the top of each
// cohort, and those that could have its least upper end, since their means lie below it.
func (d *Data) measureContenders(ctx context.Context, top int) error {
	if top == 0 && len(d.By) == 0 {
		return d.measure(ctx, d.Points)
	}
	for _, rivals := range d.tunedApart(d.Points) {
		for _, cohort := range bySeeds(rivals) {
			slices.SortFunc(cohort, better)
			for done, leastHigh := 0, math.Inf(1); done < len(cohort) && cohort[done].Mean < leastHigh; {
				batch := cohort[done:min(len(cohort), max(2*done, top, 1))]
				if err := d.measure(ctx, batch); err != nil {
					return err
				}
				for _, p := range batch {
					if _, high := p.Interval(); high < leastHigh {
						leastHigh = high
					}
				}
				done += len(batch)
			}
		}
	}
	return nil
}

// weigh has the means count each problem's errors in units of the best on that problem.
func (s *Source) weigh(ctx context.Context, means []*Point) error {
	var weights []float64
	for _, members := range Split(means[0].Members, Problem) {
		var rivals []*Point
		for _, p := range means {
			rivals = append(rivals, meanOf(p.Members[len(weights):len(weights)+len(members)]))
		}
		if len(members) > 1 {
			if err := s.estimate(ctx, rivals); err != nil {
				return err
			}
		}
		least := s.Winner(rivals).Mean
		switch {
		case least == 0:
			return usererr.Errorf("", 0, "the best on problem %q has no error, so nothing can be relative to it; leave it out with --where", members[0].Problem)
		case math.IsInf(least, 1): // so is every mean
			least = 1
		}
		weights = append(weights, slices.Repeat([]float64{1 / least}, len(members))...)
	}
	for _, p := range means {
		p.weights = weights
	}
	return nil
}
