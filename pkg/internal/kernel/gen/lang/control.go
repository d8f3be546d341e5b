package lang

import "math"

// Quad is the unit of lanes: every row has a multiple of this many, and outside
// [EachGroup] and [AlongRow] a [Vec] has exactly this many, on every target.
const Quad = 4

func newLabel() int {
	current.labels++
	return current.labels
}

func mark(label int) { emitWhole(instruction{op: opLabel, label: label}) }

func jump(label int) { emitWhole(instruction{op: opJump, label: label}) }

func jumpIf(c Condition, label int) {
	src, constant := split(c.right)
	emitWhole(instruction{op: opBranch, src: append([]*register{c.left.r}, src...), constant: constant, relation: c.relation, label: label})
}

// If runs then when c holds, and otherwise the other, which may be nil. A value
// that outlives a branch must be made before it, and Set within it.
func If(c Condition, then, otherwise func()) {
	skip, done := newLabel(), newLabel()
	jumpIf(c.Not(), skip)
	then()
	if otherwise == nil {
		mark(skip)
		return
	}
	jump(done)
	mark(skip)
	otherwise()
	mark(done)
}

// repeat runs body once, and again while c holds.
func repeat(c Condition, body func()) {
	top := newLabel()
	mark(top)
	current.depth++
	body()
	jumpIf(c, top)
	current.depth--
}

// While runs body for as long as c holds.
func While(c Condition, body func()) { If(c, func() { repeat(c, body) }, nil) }

// For runs body for i = 0, step, 2·step, … below end, and at least once.
func For(end Int, step Number, body func(i Int)) {
	i := NewInt(0)
	repeat(i.Below(end), func() {
		body(i)
		i.Add(step)
	})
}

// Times runs body n times, and at least once. It counts n down to 0.
func Times(n Int, body func()) {
	repeat(n.AtLeast(1), func() {
		body()
		n.Add(-1)
	})
}

// spare is the vector registers that EachGroup leaves for broadcasts and passing values.
const spare = 4

// EachGroup cuts the lanes, a positive multiple of [Quad], into groups, and runs
// body for each with the index of its first lane. Within body, a [Vec] has the
// group's lanes. Groups are as wide as lets `held` Vecs stay in registers.
//
// Between one broadcast or integer operation and the next, all the work on one
// register's lanes comes before that on the next one's. So a Vec that lives only
// within such a stretch takes one register, and does not count as held: make
// the broadcasts and pointers first, and then do the arithmetic.
func EachGroup(lanes Int, held int, body func(lane Int)) {
	eachGroup(lanes, groupSizes(held, 4*Octet), body)
}

// EachWideGroup is [EachGroup] with groups past 32 lanes where they fit, for the hottest loops: it makes more code.
func EachWideGroup(lanes Int, held int, body func(lane Int)) {
	eachGroup(lanes, groupSizes(held, math.MaxInt), body)
}

// EachVector is [EachGroup] in the narrowest groups that fill a register. It
// suits a body with no loop of its own, and makes less code.
func EachVector(lanes Int, body func(lane Int)) {
	eachGroup(lanes, groupSizes(math.MaxInt, Octet), body)
}

// IfOneGroup is [EachGroup] if the lanes make a single group of at most `most`, and otherwise does nothing.
func IfOneGroup(lanes Int, most, held int, body func(lane Int)) {
	sizes := groupSizes(held, most)
	If(lanes.Below(sizes[0]+1), func() {
		for _, size := range sizes {
			If(lanes.Is(size), func() { inGroup(size, func() { body(NewInt(0)) }) }, nil)
		}
	}, nil)
}

// Holds reports whether so many lanes can stay in registers, and leave as many for other work.
func Holds(lanes int) bool {
	t := current.target
	return !t.slices && 2*lanes <= t.lanes*t.registers[vector]
}

// groupSizes fall from the most lanes that the registers hold, or from `most`.
func groupSizes(held, most int) (sizes []int) {
	t := current.target
	for size := min(most, t.widest, max(Quad, t.lanes, (t.registers[vector]-spare)/held*t.lanes)) / Quad * Quad; size > 0; size -= Quad {
		sizes = append(sizes, size)
	}
	return sizes
}

func inGroup(size int, body func()) {
	current.width = size
	body()
	mark(newLabel()) // so that no later work moves in among the group's
	current.width = Quad
}

func eachGroup(lanes Int, sizes []int, body func(lane Int)) {
	lane := NewInt(0)
	repeat(lane.Below(lanes), func() {
		done := newLabel()
		for _, size := range sizes[:len(sizes)-1] {
			// Take this many if that leaves none, or fills its registers and leaves nearly as many again.
			left, take, narrower := lanes.Minus(lane), newLabel(), newLabel()
			jumpIf(left.Is(size), take)
			if size%current.target.lanes == 0 {
				jumpIf(left.Below(2*size-Quad), narrower)
			} else {
				jump(narrower)
			}
			mark(take)
			inGroup(size, func() { body(lane) })
			lane.Add(size)
			jump(done)
			mark(narrower)
		}
		body(lane)
		lane.Add(Quad)
		mark(done)
	})
}
