package sweep

import (
	"strings"

	"tdsweep/pkg/input"
)

// FirstLook is the number of seeds on which a race first compares its configurations.
const FirstLook = 10

// MaxRefine bounds a race's refinements. Each halves the gaps between points.
const MaxRefine = 20

// RaceKeys are those under `race`.
var RaceKeys = []string{"metric", "by", "over", "tolerance", "refine"}

// Race asks for the seeds in rounds, and for no more of them where a configuration has lost.
// Only the planner can check the names in it, which depend on the problems.
type Race struct {
	Metric    string // "" for that which `best` would choose
	By, Over  []string
	Tolerance float64 // also drop what cannot beat the leader by more than this share of its error
	Refine    int     // how many times to add points around the contenders

	At input.Node // where it is written
}

// readRace reads true, false or a mapping. It returns nil for no race.
func readRace(n input.Node) (*Race, error) {
	r := &Race{At: n}
	if n.IsNull() {
		return nil, nil
	}
	if !n.IsMap() {
		on, err := n.Bool()
		if err != nil {
			return nil, n.Errorf("race must be true, false or a mapping such as {tolerance: 0.02, refine: 2}")
		}
		if !on {
			r = nil
		}
		return r, nil
	}
	fields, err := n.Fields(RaceKeys...)
	for _, key := range RaceKeys {
		if value := fields[key]; err == nil && !value.IsNull() {
			err = r.readField(key, value)
		}
	}
	return r, err
}

func (r *Race) readField(key string, n input.Node) (err error) {
	switch key {
	case "metric":
		r.Metric, err = n.Text()
		r.Metric = strings.ToLower(r.Metric)
	case "by":
		r.By, err = readNames(n)
	case "over":
		r.Over, err = readNames(n)
	case "tolerance":
		if r.Tolerance, err = n.Float(); err == nil && (r.Tolerance < 0 || r.Tolerance >= 1) {
			err = n.Errorf("tolerance is a share of the leader's error, from 0 to below 1 (5%% is 0.05), but is %s", input.Decimal(r.Tolerance))
		}
	case "refine":
		var rounds int64
		if rounds, err = n.Int(); err == nil && (rounds < 0 || rounds > MaxRefine) {
			err = n.Errorf("refine must be from 0 to %d, but is %d", MaxRefine, rounds)
		}
		r.Refine = int(rounds)
	}
	return err
}

// readNames reads a list of columns, or columns between commas.
func readNames(n input.Node) (names []string, err error) {
	for _, item := range n.Items() {
		text, err := item.Text()
		if err != nil {
			return nil, err
		}
		for name := range strings.SplitSeq(text, ",") {
			if axis, ok := FindAxis(name); ok {
				name = axis.Name
			}
			names = append(names, strings.TrimSpace(name))
		}
	}
	return names, nil
}
