package sweep

import (
	"math"
	"regexp"

	"tdsweep/pkg/input"
)

var seedSpan = regexp.MustCompile(`^(\d+) *(?:-|–|\.\.) *(\d+)$`)

// readSeeds reads a count, a range, or a list of seeds and ranges.
func readSeeds(n input.Node) (Seeds, error) {
	if !n.IsList() && !n.IsMap() && !seedSpan.MatchString(n.Value) {
		count, err := n.Int()
		if err == nil && (count < 0 || count > MaxRuns) {
			err = n.Errorf("seeds must be from 0 to %s, the limit on runs, but is %s", grouped(MaxRuns), grouped(float64(count)))
		}
		if err != nil || count == 0 {
			return nil, err
		}
		return Seeds{{0, uint32(count - 1)}}, nil
	}
	items, err := flatten(n, true)
	if err != nil {
		return nil, err
	}
	var ranges []SeedRange
	for _, item := range items {
		from, to, step, err := readSeedRange(item)
		switch {
		case err != nil:
			return nil, err
		case from < 0 || to > math.MaxUint32:
			return nil, item.Errorf("a seed must be from 0 to %d", uint32(math.MaxUint32))
		case from > to || step < 1:
			return nil, item.Errorf("seeds: a range must go upwards, by a step of 1 or more")
		case step == 1:
			ranges = append(ranges, SeedRange{uint32(from), uint32(to)})
		case int64(len(ranges))+(to-from)/step >= MaxConfigs:
			return nil, item.Errorf("seeds: at most %s can be other than consecutive; neighbouring seeds are independent, so no step is needed", grouped(MaxConfigs))
		default:
			for seed := from; seed <= to; seed += step {
				ranges = append(ranges, SeedRange{uint32(seed), uint32(seed)})
			}
		}
	}
	if len(ranges) == 0 {
		return nil, n.Errorf("seeds: the list is empty; give a count such as 10, or seeds such as [3, 7]")
	}
	return normalise(ranges), nil
}

func readSeedRange(n input.Node) (from, to, step int64, err error) {
	bounds := []input.Node{n, n, literal(n, "step", "1")}
	if match := seedSpan.FindStringSubmatch(n.Value); match != nil {
		bounds[0], bounds[1] = literal(n, n.Key, match[1]), literal(n, n.Key, match[2])
	} else if n.IsMap() {
		fields, err := n.SpanFields("from", "to", "step")
		if err != nil {
			return 0, 0, 0, err
		}
		bounds[0], bounds[1] = fields["from"], fields["to"]
		if step, ok := fields["step"]; ok {
			bounds[2] = step
		}
	}
	for i, into := range []*int64{&from, &to, &step} {
		if *into, err = bounds[i].Int(); err != nil {
			break
		}
	}
	return from, to, step, err
}
