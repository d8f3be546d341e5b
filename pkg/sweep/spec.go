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
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize"

	"tdsweep/pkg/input"
	"tdsweep/pkg/usererr"
)

// Stdin is the path that stands for the standard input.
const Stdin = "-"

// Spec is a sweep as its author described it.
type Spec struct {
	Name       string
	Path       string   // as typed
	Text       string   // the file, in UTF-8
	Overrides  []string // as typed
	Explores   bool     // the overrides change which configurations are asked for
	Problems   []input.Node
	Seeds      Seeds
	Race       *Race   // nil if every configuration gets every seed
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
	if path == Stdin {
		return io.ReadAll(io.LimitReader(os.Stdin, maxSpecBytes+1))
	}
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
	file := path
	if path == Stdin {
		file = "stdin"
	}
	root, err := input.Parse(file, data)
	if err != nil {
		return nil, err
	}
	root.Key = "the spec"
	fields, err := root.FieldsFunc(keyNamer(GridKeys(), "under `grid`"), Keys...)
	if err != nil {
		return nil, err
	}
	o, err := readOverrides(overrides)
	if err != nil {
		return nil, err
	}
	maps.Copy(fields, o.fields)
	fields["race"] = o.applyUnder("race", fields["race"])
	text, err := io.ReadAll(input.Text(bytes.NewReader(data)))
	if err != nil {
		return nil, root.Errorf("%v", err)
	}
	s := &Spec{
		Name: strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)), Path: path, Text: string(text),
		Overrides: overrides, Explores: o.explores(),
		Seeds: Seeds{{0, 9}}, Delta: 0.05,
	}
	if err := s.readSettings(root, fields); err != nil {
		return nil, err
	}
	if s.Problems = fields["problem"].Items(); len(s.Problems) == 0 || fields["problem"].IsNull() {
		return nil, root.Errorf("the spec has no problem; add one, as in `problem: {kind: two-state}`")
	}
	for i := range s.Problems {
		s.Problems[i] = o.applyUnder("problem", s.Problems[i])
	}
	grids := fields["grid"].Items()
	if len(grids) == 0 {
		grids = []input.Node{{File: file}}
	}
	for _, n := range grids {
		g, err := readGrid(n, fields, o.fields)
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
		case "race":
			s.Race, err = readRace(n)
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
	if len(s.Seeds) == 0 && s.Race != nil {
		return fields["seeds"].Errorf("a race needs seeds, as in `seeds: 640`; the exact error alone has no noise to race against")
	}
	if s.Race != nil && s.Race.Refine == 0 && s.Seeds.Len() <= FirstLook {
		s.Notes = append(s.Notes, "race has no effect on 10 seeds or fewer: set `seeds` to the most that a configuration may get, such as 640")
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

// Betas lists the discounts of all the grids, in ascending order.
func (s *Spec) Betas() []float64 {
	var betas []float64
	for _, g := range s.grids {
		for t := range g.values("beta").all {
			betas = append(betas, t.value)
		}
	}
	slices.Sort(betas)
	return slices.Compact(betas)
}

// BetaErrorf returns an *usererr.Error at the line that gives a value of beta.
func (s *Spec) BetaErrorf(beta float64, format string, args ...any) error {
	for _, g := range s.grids {
		for t := range g.values("beta").all {
			if t.value == beta {
				return t.from.Errorf(format, args...)
			}
		}
	}
	return s.grids[0].at.Errorf(format, args...)
}
