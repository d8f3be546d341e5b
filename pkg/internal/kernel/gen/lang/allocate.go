package lang

import (
	"go/types"
	"math"
	"slices"
)

// A lifetime runs from a register's first write to the last instruction that may need it.
type lifetime struct {
	first, last int
	cost        float64 // of keeping it on the stack
}

func (p *program) lifetimes() map[*register]*lifetime {
	lives, labels := map[*register]*lifetime{}, map[int]int{}
	for at, in := range p.code {
		for _, r := range append(in.reads(), &in.dst) {
			if *r == nil {
				continue
			}
			if lives[*r] == nil {
				lives[*r] = &lifetime{first: at}
			}
			lives[*r].last = at
			lives[*r].cost += math.Pow(16, float64(in.depth))
		}
		if in.op == opLabel {
			labels[in.label] = at
		} else if top, isLoop := labels[in.label]; isLoop {
			for _, life := range lives { // what comes from outside a loop lasts through all its turns
				if life.first < top && life.last > top {
					life.last = at
				}
			}
		}
	}
	return lives
}

// allocate numbers the registers by linear scan.
func (p *program) allocate() {
	for r := p.number(); r != nil; r = p.number() {
		p.spill(r)
	}
}

// number succeeds, or returns the register that had best go to the stack.
func (p *program) number() *register {
	lives := p.lifetimes()
	var holders [classes][]*register
	for class := range holders {
		holders[class] = make([]*register, p.target.registers[class])
	}
	if p.target.operands && slices.ContainsFunc(p.code, func(in *instruction) bool { return in.op == opMultiplyHigh }) {
		holders[integer] = holders[integer][1:]
	}
	for at, in := range p.code {
		if in.dst == nil || lives[in.dst].first < at {
			continue
		}
		held := holders[in.dst.class]
		free := func(r *register) bool { return r == nil || lives[r].last <= at }
		number := slices.IndexFunc(held, free)
		if number < 0 {
			return cheapest(held, lives)
		}
		// Taking over a source's register saves a copy; a sum is the last source.
		for _, r := range in.src {
			if r != nil && r.class == in.dst.class && free(r) {
				if number = r.number; r.class == integer {
					break
				}
			}
		}
		held[number], in.dst.number = in.dst, number
	}
	return nil
}

// cheapest is the register that is used least for the time that it takes up.
func cheapest(held []*register, lives map[*register]*lifetime) (best *register) {
	density := func(r *register) float64 { return lives[r].cost / float64(lives[r].last-lives[r].first) }
	for _, r := range held {
		if !r.pinned && (best == nil || density(r) < density(best)) {
			best = r
		}
	}
	return best
}

// spill keeps r on the stack, and fetches it for each instruction that names it.
func (p *program) spill(r *register) {
	load, store, size := opLoadInt, opStoreInt, word
	if r.class == vector {
		load, store, size = opLoad, opStore, word*max(Quad, r.lanes)
	}
	slot := Address{offset: p.frame, kind: types.Typ[types.Int]}
	p.frame += size
	p.spills[r.class]++
	var code []*instruction
	for _, in := range p.code {
		stand, fetched := &register{class: r.class, lanes: r.lanes, scalar: r.scalar, pinned: true}, false
		for _, read := range in.reads() {
			if *read == r {
				*read, fetched = stand, true
			}
		}
		if fetched {
			code = append(code, &instruction{op: load, dst: stand, memory: &slot, lanes: r.lanes, depth: in.depth})
		}
		if code = append(code, in); in.dst == r {
			in.dst = stand
			code = append(code, &instruction{op: store, src: []*register{stand}, memory: &slot, lanes: r.lanes, depth: in.depth})
		}
	}
	p.code = code
}
