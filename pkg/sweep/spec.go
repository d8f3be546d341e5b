// Package sweep reads a sweep's spec and expands its grids into configurations.
//
// [Load] checks all that can be checked without a problem, the size of the grid
// included. [Spec.Expand] then resolves the expressions against one problem's [Facts].
package sweep

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"maps"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize"

	"tdsweep/pkg/input"
	"tdsweep/pkg/usererr"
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

// Spec is a sweep as its author described it.
type Spec struct {
	Name       string
	Text       string   // the file, in UTF-8
	Overrides  []string // as typed
	Problems   []input.Node
	Seeds      Seeds
	Delta      float64 // the high-probability bound fails with at most this chance
	Exact      bool
	StoreTheta bool
	Priority   int
	Notes      []string // on what is written but has no effect

	grids []*grid
}

// Load reads a spec, and lays KEY=V1,V2 overrides over it. Every error is an *usererr.Error.
func Load(path string, overrides []string) (*Spec, error) {
	data, err := readFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, usererr.Errorf(path, 0, "no such file; `tdsweep init` writes a spec to start from")
	} else if fault, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, usererr.Errorf(path, 0, "cannot read the spec: %v", fault.Err)
	} else if err != nil {
		return nil, usererr.Errorf(path, 0, "cannot read the spec: %v", err)
	}
	if len(data) > maxSpecBytes {
		return nil, usererr.Errorf(path, 0, "a spec has at most %s; put large arrays in .npy or .csv files", humanize.IBytes(maxSpecBytes))
	}
	return Parse(path, data, overrides)
}

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, maxSpecBytes+1))
	return data, errors.Join(err, file.Close())
}

// Parse is Load for a spec that is already in memory. The path gives its default
// name, and the folder of the files that it names.
func Parse(path string, data []byte, overrides []string) (*Spec, error) {
	root, err := input.Parse(path, data)
	if err != nil {
		return nil, err
	}
	root.Key = "the spec"
	fields, err := root.FieldsFunc(keyNamer(GridKeys(), "under `grid`"), Keys...)
	if err != nil {
		return nil, err
	}
	overridden, problemOverrides, err := readOverrides(overrides)
	if err != nil {
		return nil, err
	}
	maps.Copy(fields, overridden)
	text, err := io.ReadAll(input.Text(bytes.NewReader(data)))
	if err != nil {
		return nil, root.Errorf("%v", err)
	}
	s := &Spec{
		Name: strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), Text: string(text), Overrides: overrides,
		Seeds: Seeds{{0, 9}}, Delta: 0.05,
	}
	if err := s.readSettings(root, fields); err != nil {
		return nil, err
	}
	if s.Problems = fields["problem"].Items(); len(s.Problems) == 0 || fields["problem"].IsNull() {
		return nil, root.Errorf("the spec has no problem; add one, as in `problem: {kind: two-state}`")
	}
	for i := range s.Problems {
		for _, override := range problemOverrides {
			s.Problems[i] = override.apply(s.Problems[i])
		}
	}
	grids := fields["grid"].Items()
	if len(grids) == 0 {
		grids = []input.Node{{File: path}}
	}
	for _, n := range grids {
		g, err := readGrid(n, fields, overridden)
		if err != nil {
			return nil, err
		}
		s.grids = append(s.grids, g)
	}
	if err := s.buildWithinLimits(); err != nil {
		return nil, err
	}
	return s, nil
}

func (s *Spec) readSettings(root input.Node, fields map[string]input.Node) (err error) {
	for _, key := range Keys {
		n, ok := fields[key]
		if !ok {
			continue
		}
		switch key {
		case "name":
			if s.Name, err = readName(n); err == nil && (s.Name == "" || strings.HasSuffix(s.Name, "/confirm")) {
				err = n.Errorf("name must not be empty, or end in /confirm, which `best --confirm` keeps for itself")
			}
		case "seeds":
			s.Seeds, err = readSeeds(n)
		case "exact":
			s.Exact, err = n.Bool()
		case "store_theta":
			s.StoreTheta, err = n.Bool()
		case "delta":
			if s.Delta, err = n.Float(); err == nil && (s.Delta <= 0 || s.Delta > 1) {
				err = n.Errorf("delta, the chance that the high-probability bound fails, must be above 0 and at most 1, but is %s", input.Decimal(s.Delta))
			}
		case "priority":
			var priority int64
			if priority, err = n.Int(); err == nil && (priority < -MaxPriority || priority > MaxPriority) {
				err = n.Errorf("priority must be from -%d to %[1]d, but is %d", MaxPriority, priority)
			}
			s.Priority = int(priority)
		}
		if err != nil {
			return err
		}
	}
	if s.Name == "" || strings.ContainsFunc(s.Name, unicode.IsControl) {
		return root.Errorf("this file's name cannot be a sweep's; add `name: …`")
	}
	if len(s.Seeds) == 0 && !s.Exact {
		return fields["seeds"].Errorf("seeds: 0 is a count, and leaves nothing to compute; write [0] for the seed 0, or add `exact: true` for the exact error alone")
	}
	return nil
}

func readName(n input.Node) (string, error) {
	name, err := n.Text()
	if err == nil && (len(name) > maxNameBytes || strings.ContainsFunc(name, unicode.IsControl)) {
		err = n.Errorf("%s must be one line of at most %d bytes", n.Key, maxNameBytes)
	}
	return name, err
}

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
		fields, err := rangeFields(n, []string{"from", "to", "step"})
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

// buildWithinLimits refuses an oversize sweep by arithmetic, and only then spells out its ranges.
func (s *Spec) buildWithinLimits() error {
	var configs, most float64
	largest := s.grids[0]
	for _, g := range s.grids {
		size, err := g.size()
		if err != nil {
			return err
		}
		if configs += math.Round(size) * float64(len(s.Problems)); size > most {
			largest, most = g, size
		}
		if configs > MaxConfigs {
			break
		}
	}
	if configs > MaxConfigs {
		shape := largest.shape()
		if len(s.Problems) > 1 {
			shape = strconv.Itoa(len(s.Problems)) + " problems × " + shape
		}
		return largest.at.Errorf("%s configurations (%s) are past the limit of %s; use fewer values, or split the sweep", grouped(configs), shape, grouped(MaxConfigs))
	}
	if seeds := float64(s.Seeds.Len()); configs*seeds > MaxRuns {
		return largest.at.Errorf("%s runs (%s configurations × %s seeds) are past the limit of %s; use fewer seeds or values, or split the sweep",
			grouped(configs*seeds), grouped(configs), grouped(seeds), grouped(MaxRuns))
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

// Betas lists the discounts of all the grids, in ascending order.
func (s *Spec) Betas() []float64 {
	var betas []float64
	for _, g := range s.grids {
		for _, t := range g.values("beta").terms {
			betas = append(betas, t.value)
		}
	}
	slices.Sort(betas)
	return slices.Compact(betas)
}

// BetaErrorf returns an *usererr.Error at the line that gives a value of beta.
func (s *Spec) BetaErrorf(beta float64, format string, args ...any) error {
	for _, g := range s.grids {
		for _, t := range g.values("beta").terms {
			if t.value == beta {
				return t.from.Errorf(format, args...)
			}
		}
	}
	return s.grids[0].at.Errorf(format, args...)
}
