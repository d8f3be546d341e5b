// Package mrp holds a Markov reward process with linear features, and solves
// exactly for what TD and its relatives estimate on it.
//
// The work comes in three stages, each done once and shared by the next:
//
//   - [New] or [FromLog] validates a [Process] and finds its state weights ρ.
//   - [Analyse] finds what does not depend on the discount: B = E[φφᵀ], its
//     rank and range, and the mixing of the chain.
//   - [Analysis.At] finds what does: the true values V, the matrix
//     A = E[φ(φ − βφ′)ᵀ], and the fixed points A⁻¹b and (A + λI)⁻¹b, b = E[rφ].
//
// [Analysis.Target] gives the fixed points of the other learners. Off policy, ρ
// and B are the behaviour's, V is the target policy's, and the expectations in A
// and b are weighted by the importance ratios.
//
// Features need not have full rank: every inverse and eigenvalue is taken on
// range(B). The package does no I/O, and its results do not depend on the
// number of threads or on the order of calls.
package mrp

import (
	"fmt"
	"strconv"
	"strings"
)

// Limits on the size of a process.
const (
	MaxStates        = 20_000_000  // states, or feature rows of a log
	MaxTransitions   = 100_000_000 // transitions, or rows of a log
	MaxDim           = 4096        // features
	MaxFeatureValues = 500_000_000 // stored feature values: all if dense, else the non-zeros
	MaxMixingStates  = 2048        // visited states, for the mixing time and the least skip
)

// Footprint estimates the most bytes that [New], [Analyse] and [Analysis.At] hold
// at once, beyond the features and an Owned chain's transitions.
func Footprint(states, transitions, dim int) int64 {
	s, t, d := int64(states), int64(transitions), int64(dim)
	chain := 300*s + 100*t // for multigrid
	if t <= 2*s {          // a path, which thins away
		chain = 80*s + 45*t
	}
	return chain + 48*d*d
}

// End is the destination of a transition that ends its episode: φ′ = 0, and
// the next state is drawn from the start distribution.
const End = -1

// Transition is one outcome of a step. Several may share From and To, which
// is how the rewards of different actions stay apart.
type Transition struct {
	From, To int32
	Prob     float64 // given From, with the policy included
	Reward   float64
}

// Process is a validated Markov reward process. Its fields are exported so
// that encoding/gob can carry it; treat them as read-only.
type Process struct {
	States int
	Names  []string // nil where states are known by number

	// Transitions are stably sorted by From, unless Logged. None has zero
	// probability, and none leaves or enters a terminal state.
	Transitions []Transition

	Start    []float64 // nil if none was given; zero on terminal states
	Rho      []float64 // the long-run share of steps taken from each state
	Logged   bool      // Transitions is a log, in its own order, each row with Prob 1
	Features Features

	Ratios    []float64 // the importance ratio of each transition; nil on policy
	Truncated []bool    // for each row of a log, or nil; see [Process.Breaks]
	Initial   []float64 // nil for 0; see [Process.Theta0]

	// Notes say what is unusual about the chain, in sentences for the user.
	Notes []string
}

// Weight returns the chance that an independent sample is t.
func (p *Process) Weight(t Transition) float64 {
	if p.Logged {
		return 1 / float64(len(p.Transitions))
	}
	return p.Rho[t.From] * t.Prob
}

// Theta0 returns θ_0: Initial, with theta0 added to every coordinate.
func (p *Process) Theta0(theta0 float64) []float64 {
	theta := make([]float64, p.Features.Dim)
	for i := range theta {
		theta[i] = p.Theta0At(theta0, i)
	}
	return theta
}

// Theta0At is coordinate i of that.
func (p *Process) Theta0At(theta0 float64, i int) float64 {
	if p.Initial == nil {
		return theta0
	}
	return theta0 + p.Initial[i]
}

// Name returns a state's number, or its quoted name, for use in a message.
func (p *Process) Name(state int) string {
	if p.Names == nil {
		return strconv.Itoa(state)
	}
	if _, err := strconv.Atoi(p.Names[state]); err == nil {
		return p.Names[state]
	}
	return strconv.Quote(p.Names[state])
}

// nameSome lists the first few of the states.
func (p *Process) nameSome(states []int32) string {
	const shown = 4
	var names []string
	for _, s := range states[:min(shown, len(states))] {
		names = append(names, p.Name(int(s)))
	}
	if len(states) > shown {
		names = append(names, fmt.Sprintf("and %d more", len(states)-shown))
	}
	return strings.Join(names, ", ")
}

// Part is the piece of the input that an [Error] is about.
type Part int

// The parts of a [Chain] and its features.
const (
	InChain    Part = iota // the transitions or their probabilities
	InRewards              // a reward
	InStart                // the start distribution, which may be missing
	InTerminal             // the list of terminal states
	InFeatures             // the features
	InRatios               // the importance ratios
	InInitial              // the initial weights
)

// Error is a fault in the input of [New] or [FromLog]. It says where the fault
// lies, so that a reader of files can add the file and the line.
type Error struct {
	Part       Part
	State      int // the state or feature row at fault, or −1
	Transition int // the index in the input of the transition at fault (of a row, its first), or −1
	Message    string
}

func (e *Error) Error() string { return e.Message }

func errorIn(part Part, state int, format string, args ...any) *Error {
	return &Error{Part: part, State: state, Transition: -1, Message: fmt.Sprintf(format, args...)}
}

func (e *Error) at(transition int) *Error {
	e.Transition = transition
	return e
}
