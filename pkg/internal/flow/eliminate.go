package flow

import (
	"container/heap"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// tinyPivot is the outflow below which a state is not eliminated.
const tinyPivot = 1e-200

// eliminator removes states, and reroutes the flow through them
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

	// For the front in hand:
	slot     []int32   // 1 + each state's column, or 0
	isSource []bool    // whether each state leads into it
	work     []float64 // one row, by column
	found    []int32   // 1 + the place of each column in that row's edges, or 0

	queue []int32 // a heap, by cost
	place []int   // in queue, or −1
	cost  []int64
}

// eliminate removes states until none that has an outflow is left, or the rest
// grows dense.
func eliminate(n *Network) *Factors {
	e := newEliminator(n)
	budget := 2*len(n.edges) + 30*n.Len() + 1<<20
	f := &Factors{size: n.Len(), steps: make([]step, 0, n.Len())}
	for len(e.queue) > 0 && e.entries <= budget {
		f.steps = append(f.steps, e.remove(heap.Pop(e).(int32))...)
	}
	for s, gone := range e.gone {
		if !gone {
			e.slot[s] = int32(len(f.coreStates))
			f.coreStates = append(f.coreStates, s)
		}
	}
	f.core = Build(len(f.coreStates), e.entries, func(i int, add func(int32, float64)) float64 {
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
		hubs: map[int32]map[int32]int{}, slot: make([]int32, size), isSource: make([]bool, size),
		work: make([]float64, size+1), found: make([]int32, size),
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

// front is a group of states that are removed together, and the states that
// they lead to. Their rows are dense, with the leak as a last column.
type front struct {
	columns []int32     // the group first
	rows    [][]float64 // of the states removed so far, divided by their pivots
	steps   []step
}

// remove eliminates k, and with it the neighbours that need no further fill.
// On a grid such groups are large, and each row is then rewritten once for the
// whole group.
func (e *eliminator) remove(k int32) []step {
	sources := slices.DeleteFunc(e.in[k], func(i int32) bool { return e.gone[i] })
	e.in[k] = sources
	columns, group := e.gather(k, sources)
	f := front{columns: columns}
	for q, s := range columns[:group] {
		row := e.reduce(&f, s)[q+1:]
		pivot := floats.Sum(row)
		if !(pivot > tinyPivot) { // it stays, like the last state of a closed class
			for i := range f.steps {
				f.steps[i].in = slices.DeleteFunc(f.steps[i].in, func(edge Edge) bool { return edge.To == s })
			}
			break
		}
		row = slices.Clone(row)
		out := make([]Edge, 0, len(row)-1)
		for at := range row {
			if row[at] /= pivot; at < len(row)-1 && row[at] != 0 {
				out = append(out, Edge{columns[q+1+at], row[at]})
			}
		}
		f.rows = append(f.rows, row)
		f.steps = append(f.steps, step{state: s, pivot: pivot, out: out, in: make([]Edge, 0, len(sources)-q)})
		e.discard(s)
	}
	for _, i := range sources {
		if !e.gone[i] && len(f.steps) > 0 {
			e.store(&f, i, e.reduce(&f, i))
		}
	}
	for _, s := range columns {
		e.slot[s] = 0
		e.reprice(s)
	}
	return f.steps
}

// gather returns the columns of k's front, and how many of them may be removed.
// It sets their slots.
func (e *eliminator) gather(k int32, sources []int32) (columns []int32, group int) {
	columns = append(make([]int32, 0, 1+len(e.out[k])), k)
	for _, edge := range e.out[k] {
		columns = append(columns, edge.To)
	}
	for _, s := range columns {
		e.slot[s] = 1
	}
	mark := func(is bool) {
		e.isSource[k] = is
		for _, i := range sources {
			e.isSource[i] = is
		}
	}
	mark(true)
	group = 1
	for at, s := range columns {
		if s != k && e.isSource[s] && len(e.out[s]) <= len(e.out[k]) && e.inDegree[s] <= e.inDegree[k] &&
			!slices.ContainsFunc(e.out[s], func(edge Edge) bool { return e.slot[edge.To] == 0 }) &&
			!slices.ContainsFunc(e.in[s], func(i int32) bool { return !e.gone[i] && !e.isSource[i] }) {
			columns[at], columns[group] = columns[group], s
			group++
		}
	}
	mark(false)
	for at, s := range columns {
		e.slot[s] = int32(at + 1)
	}
	return columns, group
}

// reduce returns state i's rates into the front's columns, after rerouting
// those into the removed states. It notes in found where its row has each.
func (e *eliminator) reduce(f *front, i int32) []float64 {
	row, work, found := e.out[i], e.work[:len(f.columns)+1], e.found[:len(f.columns)]
	clear(work)
	clear(found)
	work[len(found)] = e.leak[i]
	if index := e.hubs[i]; index != nil {
		for at, s := range f.columns {
			if j, ok := index[s]; ok {
				work[at], found[at] = row[j].Rate, int32(j+1)
			}
		}
	} else {
		for j, edge := range row {
			if at := e.slot[edge.To] - 1; at >= 0 {
				work[at], found[at] = edge.Rate, int32(j+1)
			}
		}
	}
	for q, pivotRow := range f.rows {
		if rate := work[q]; rate != 0 {
			f.steps[q].in = append(f.steps[q].in, Edge{i, rate})
			floats.AddScaled(work[q+1:], rate, pivotRow)
		}
	}
	return work
}

// store writes back what reduce has just returned, but for the loop to i itself.
func (e *eliminator) store(f *front, i int32, work []float64) {
	before, index, removed := len(e.out[i]), e.hubs[i], len(f.steps)
	e.leak[i] = work[len(f.columns)]
	for at := removed; at < len(f.columns); at++ {
		if j := e.found[at] - 1; j >= 0 {
			e.out[i][j].Rate = work[at]
		} else if f.columns[at] != i && work[at] != 0 {
			e.link(i, Edge{f.columns[at], work[at]}, index)
		}
	}
	// Fill the holes from the end of the row, the last hole first.
	row, holes := e.out[i], e.found[:removed]
	slices.Sort(holes)
	for at := removed - 1; at >= 0 && holes[at] > 0; at-- {
		j, last := int(holes[at]-1), len(row)-1
		if index != nil {
			index[row[last].To] = j
			delete(index, row[j].To)
		}
		row[j], row = row[last], row[:last]
	}
	e.out[i] = row
	e.entries += len(row) - before
	e.reprice(i)
}

func (e *eliminator) discard(s int32) {
	for _, edge := range e.out[s] {
		e.inDegree[edge.To]--
	}
	e.entries -= len(e.out[s])
	e.gone[s], e.out[s], e.in[s] = true, nil, nil
	if e.place[s] >= 0 {
		heap.Remove(e, e.place[s])
	}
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
