package sweep

import (
	"math"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize"

	"tdsweep/pkg/memory"
)

// The limits of one spec. Configurations and runs are counted over all its
// problems, before `where` and k ≥ t leave any out.
const (
	MaxConfigs  = 10_000_000
	MaxRuns     = 1_000_000_000
	MaxSteps    = 1e15
	MaxSkip     = 1e9
	MaxPriority = 20

	maxSpecBytes = 64 << 20
	maxNameBytes = 200
)

// What planning holds at its peak, for each value of an axis, each configuration, and each entrant of a race.
const (
	bytesPerValue   = 160
	bytesPerConfig  = 80
	bytesPerEntrant = 1000
)

// CheckSize refuses, by arithmetic alone, a sweep that on so many problems is past a limit or the memory available.
func (s *Spec) CheckSize(problems int) error {
	var configs, most, values float64
	largest := s.grids[0]
	for _, g := range s.grids {
		size, err := g.size()
		if err != nil {
			return err
		}
		if configs += math.Round(size) * float64(problems); size > most {
			largest, most = g, size
		}
		if configs > MaxConfigs {
			break
		}
		for _, v := range g.axes {
			if v.terms == nil {
				values += min(v.count(), MaxConfigs) + float64(len(v.sampled)*g.sample)
			}
		}
	}
	if configs > MaxConfigs {
		shape := largest.shape()
		if problems > 1 {
			shape = strconv.Itoa(problems) + " problems × " + shape
		}
		return largest.at.Errorf("%s configurations (%s) are past the limit of %s; use fewer values, or split the sweep", grouped(configs), shape, grouped(MaxConfigs))
	}
	if seeds := float64(s.Seeds.Len()); configs*seeds > MaxRuns {
		return largest.at.Errorf("%s runs (%s configurations × %s seeds) are past the limit of %s; use fewer seeds or values, or split the sweep",
			grouped(configs*seeds), grouped(configs), grouped(seeds), grouped(MaxRuns))
	}
	bytes := values*bytesPerValue + configs*(bytesPerConfig+truth(s.Race != nil)*bytesPerEntrant)
	return memory.Check("a sweep of "+grouped(configs)+" configurations", int64(bytes))
}

// buildWithinLimits spells out the ranges, once the sweep is known not to be oversize.
func (s *Spec) buildWithinLimits() error {
	if err := s.CheckSize(len(s.Problems)); err != nil {
		return err
	}
	for _, g := range s.grids {
		notes, err := g.build()
		if err != nil {
			return err
		}
		s.Notes = append(s.Notes, notes...)
	}
	slices.Sort(s.Notes)
	s.Notes = slices.Compact(s.Notes)
	return nil
}

// grouped writes a count as 1,000,000.
func grouped(n float64) string {
	if math.Abs(n) >= 1e15 {
		return strconv.FormatFloat(n, 'g', 3, 64)
	}
	return humanize.Comma(int64(n))
}
