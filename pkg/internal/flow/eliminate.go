package flow

import (
	"container/heap"
	"math"
	"slices"
)

// tinyPivot is the outflow below which a state is not eliminated.
const tinyPivot = 1e-200

// eliminator removes one state at a time, and reroutes the flow through it
// (Grassmann, Taksar and Heyman's form of Gaussian elimination, which never
// subtracts). It takes the state with the least in-degree × out-degree first.
type eliminator struct {
	out      [][]Edge
	in       [][]int32 // may still list states that are gone
	inDegree []int32
	leak     []float64
	gone     []bool
	entries  int

	// A hub, such as the restart of episodes, is looked up and not scanned,
	// since each of its many neighbours would scan it again.
	hubs map[int32]map[int32]int

	slot []int32 // 1 + each state's place in the pivot row, or 0
	seen []bool  // for each entry of the pivot row, whether the row in hand has it

	queue []int32 // a heap, by cost
	place []int   // in queue, or −1
	cost  []int64
}

// eliminate removes states until only keep are left or the rest grows dense.
func eliminate(n *Network, keep int) *Factors {
	e := newEliminator(n)
	budget := 2*len(n.edges) + 30*n.Len() + 1<<20
	f := &Factors{size: n.Len()}
	for len(e.queue) > 0 && n.Len()-len(f.steps) > keep && e.entries <= budget {
		k := heap.Pop(e).(int32)
		pivot := e.leak[k]
		for _, edge := range e.out[k] {
			pivot += edge.Rate
		}
		if pivot > tinyPivot {
			f.steps = append(f.steps, e.remove(k, pivot))
		}
	}
	for s, gone := range e.gone {
		if !gone {
			e.slot[s] = int32(len(f.coreStates))
			f.coreStates = append(f.coreStates, s)
		}
	}
	f.core = Build(len(f.coreStates), func(i int, add func(int32, float64)) float64 {
		for _, edge := range e.out[f.coreStates[i]] {
			add(e.slot[edge.To], edge.Rate)
		}
		return e.leak[f.coreStates[i]]
	})
	return f
}

func newEliminator(n *Network) *eliminator {
	size := n.Len()
	e := &eliminator{
		out: make([][]Edge, size), in: make([][]int32, size), inDegree: make([]int32, size),
		leak: slices.Clone(n.leak), gone: make([]bool, size), entries: len(n.edges),
		hubs: map[int32]map[int32]int{}, slot: make([]int32, size), seen: make([]bool, size),
		queue: make([]int32, size), place: make([]int, size), cost: make([]int64, size),
	}
	for i := range int32(size) {
		row := n.row(int(i))
		if len(row) > 256 && len(row) > 32*len(n.edges)/size {
			e.hubs[i] = make(map[int32]int, len(row))
		}
		e.out[i] = make([]Edge, 0, len(row))
		for _, edge := range row {
			e.link(i, edge, e.hubs[i])
		}
	}
	for i := range int32(size) {
		e.queue[i], e.place[i], e.cost[i] = i, int(i), e.fill(i)
	}
	heap.Init(e)
	return e
}

func (e *eliminator) link(from int32, edge Edge, index map[int32]int) {
	if index != nil {
		index[edge.To] = len(e.out[from])
	}
	e.out[from] = append(e.out[from], edge)
	e.in[edge.To] = append(e.in[edge.To], from)
	e.inDegree[edge.To]++
}

// unlink removes an edge and returns its rate.
func (e *eliminator) unlink(from, to int32, index map[int32]int) float64 {
	row := e.out[from]
	last := len(row) - 1
	at := last
	if index != nil {
		at = index[to]
		index[row[last].To] = at
		delete(index, to)
	}
	for row[at].To != to {
		at--
	}
	rate := row[at].Rate
	row[at] = row[last]
	e.out[from] = row[:last]
	return rate
}

func (e *eliminator) remove(k int32, pivot float64) step {
	s := step{state: k, pivot: pivot, out: e.out[k], in: make([]Edge, 0, e.inDegree[k])}
	e.gone[k] = true
	for at := range s.out {
		edge := &s.out[at]
		edge.Rate /= pivot
		e.slot[edge.To] = int32(at + 1)
		e.inDegree[edge.To]--
	}
	for _, i := range e.in[k] {
		if e.gone[i] {
			continue
		}
		before, index := len(e.out[i]), e.hubs[i]
		rate := e.unlink(i, k, index)
		s.in = append(s.in, Edge{i, rate})
		e.leak[i] += rate * (e.leak[k] / pivot)
		e.reroute(i, rate, s.out, index)
		e.entries += len(e.out[i]) - before
		e.reprice(i)
	}
	for _, edge := range s.out {
		e.slot[edge.To] = 0
		e.reprice(edge.To)
	}
	e.entries -= len(s.out)
	e.out[k], e.in[k] = nil, nil
	return s
}

// reroute adds rate × the pivot row to row i, but for the loop back to i.
func (e *eliminator) reroute(i int32, rate float64, pivotRow []Edge, index map[int32]int) {
	row, seen, slot := e.out[i], e.seen[:len(pivotRow)], e.slot
	if index != nil {
		for at, edge := range pivotRow {
			if j, ok := index[edge.To]; ok {
				row[j].Rate += rate * edge.Rate
				seen[at] = true
			}
		}
	} else {
		for j := range row {
			if at := slot[row[j].To] - 1; at >= 0 {
				row[j].Rate += rate * pivotRow[at].Rate
				seen[at] = true
			}
		}
	}
	for at, had := range seen {
		if !had && pivotRow[at].To != i {
			e.link(i, Edge{pivotRow[at].To, rate * pivotRow[at].Rate}, index)
		}
	}
	clear(seen)
}

func (e *eliminator) fill(i int32) int64 { return int64(e.inDegree[i]) * int64(len(e.out[i])) }

func (e *eliminator) reprice(i int32) {
	if cost := e.fill(i); cost != e.cost[i] && e.place[i] >= 0 {
		e.cost[i] = cost
		heap.Fix(e, e.place[i])
	}
}

func (e *eliminator) Len() int { return len(e.queue) }

func (e *eliminator) Less(a, b int) bool {
	i, j := e.queue[a], e.queue[b]
	return e.cost[i] < e.cost[j] || e.cost[i] == e.cost[j] && i < j
}

func (e *eliminator) Swap(a, b int) {
	e.queue[a], e.queue[b] = e.queue[b], e.queue[a]
	e.place[e.queue[a]], e.place[e.queue[b]] = a, b
}

func (e *eliminator) Push(any) { panic("flow: a state never returns to the queue") }

func (e *eliminator) Pop() any {
	last := e.queue[len(e.queue)-1]
	e.queue, e.place[last] = e.queue[:len(e.queue)-1], -1
	return last
}

// step records the elimination of one state.
type step struct {
	state int32
	pivot float64
	in    []Edge // the rates into the state; To is where they come from
	out   []Edge // the rates out of it, divided by the pivot
}

// Factors is a network after elimination: the steps, and the core that is left.
type Factors struct {
	size       int
	steps      []step
	core       *Network
	coreStates []int
}

// Factor eliminates every state. It fails if the network fills in too much, or
// if a pivot is not positive, which takes negative leaks.
func (n *Network) Factor() (*Factors, bool) {
	f := eliminate(n, 0)
	return f, f.core.Len() == 0
}

// Solve overwrites b with the x for which Mx = b.
func (f *Factors) Solve(b []float64) {
	f.forward(b)
	f.backward(b)
}

func (f *Factors) forward(x []float64) {
	for i := range f.steps {
		s := &f.steps[i]
		if x[s.state] == 0 {
			continue
		}
		x[s.state] /= s.pivot
		for _, edge := range s.in {
			x[edge.To] += edge.Rate * x[s.state]
		}
	}
}

func (f *Factors) backward(x []float64) {
	for i := len(f.steps) - 1; i >= 0; i-- {
		s := &f.steps[i]
		sum := x[s.state]
		for _, edge := range s.out {
			sum += edge.Rate * x[edge.To]
		}
		x[s.state] = sum
	}
}

func (f *Factors) gather(x []float64) []float64 {
	part := make([]float64, len(f.coreStates))
	for i, s := range f.coreStates {
		part[i] = x[s]
	}
	return part
}

func (f *Factors) scatter(x, part []float64) {
	for i, s := range f.coreStates {
		x[s] = part[i]
	}
}

// spread extends the core's stationary weights to every state. Along a drift
// they can span more than the range of float64, so they are rescaled on the way.
func (f *Factors) spread(part []float64) []float64 {
	x := make([]float64, f.size)
	f.scatter(x, part)
	nonZero := slices.Clone(f.coreStates)
	for _, s := range slices.Backward(f.steps) {
		sum := 0.0
		for _, edge := range s.in {
			sum += edge.Rate * x[edge.To]
		}
		x[s.state] = sum / s.pivot
		nonZero = append(nonZero, int(s.state))
		if _, exponent := math.Frexp(x[s.state]); exponent > 256 {
			nonZero = slices.DeleteFunc(nonZero, func(i int) bool {
				x[i] = math.Ldexp(x[i], -exponent)
				return x[i] == 0
			})
		}
	}
	return x
}
