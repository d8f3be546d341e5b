package mrp

import "slices"

// Log describes logged transitions as they were given.
type Log struct {
	Rows      []Transition // From and To index the rows of the features; Prob is ignored
	Names     []string     // optional, for messages
	Ratios    []float64    // each row's importance ratio; nil on policy
	Truncated []bool       // whether the next row begins a new episode, though this one's did not terminate; may be nil
	Initial   []float64    // added to θ_0; nil for 0
}

// FromLog returns the empirical process of a log, in which every row has the
// same weight. A fault in the input is an [*Error].
func FromLog(l Log, f Features) (*Process, error) {
	if len(l.Rows) == 0 {
		return nil, errorIn(InChain, -1, "the log has no transitions")
	}
	p, err := newProcess(f.Rows, l.Names, len(l.Rows), f, l.Initial)
	if err != nil {
		return nil, err
	}
	p.Logged, p.Transitions, p.Rho = true, slices.Clone(l.Rows), make([]float64, p.States)
	for i := range p.Transitions {
		t := &p.Transitions[i]
		t.Prob = 1
		if err := p.checkTransition(*t); err != nil {
			return nil, err.at(i)
		}
		p.Rho[t.From]++
	}
	for s := range p.Rho {
		p.Rho[s] /= float64(len(l.Rows))
	}
	if err := p.checkRatios(p.Transitions, l.Ratios); err != nil {
		return nil, err
	}
	if len(l.Truncated) != 0 && len(l.Truncated) != len(l.Rows) {
		return nil, errorIn(InChain, -1, "there are %d `truncated` flags for %d rows: give one for each", len(l.Truncated), len(l.Rows))
	}
	p.Ratios, p.Truncated = nilIfAll(l.Ratios, 1), nilIfAll(l.Truncated, false)
	return p, nil
}

// NewLog is [FromLog] for a log that has only rows.
func NewLog(rows []Transition, names []string, f Features) (*Process, error) {
	return FromLog(Log{Rows: rows, Names: names}, f)
}

// Breaks reports whether traces start afresh after a row of a log: its episode
// is terminated or truncated, or no row follows from the state that it led to.
func (p *Process) Breaks(row int) bool {
	return row == len(p.Transitions)-1 || p.Transitions[row].To != p.Transitions[row+1].From || p.Truncated != nil && p.Truncated[row]
}

// nilIfAll returns nil if every value is the plain one, and otherwise the values.
func nilIfAll[T comparable](values []T, plain T) []T {
	if slices.ContainsFunc(values, func(v T) bool { return v != plain }) {
		return values
	}
	return nil
}
