package lang

import "slices"

// None of these passes changes what is computed in any lane, or its order.
func (p *program) optimise() {
	p.groupByPart()
	for p.removeUnused() {
	}
	p.widenBroadcasts()
	p.removeCopies()
	if p.target.operands {
		p.foldLoads()
	}
	if p.target.elements {
		p.narrowFactors()
	}
}

// narrowFactors finds the broadcasts that are only ever a factor beside a whole
// vector. A plain load serves for those, and takes no vector unit.
func (p *program) narrowFactors() {
	for _, in := range p.code {
		if in.op == opBroadcast {
			in.dst.scalar = true
		}
	}
	_, writes := p.mentions()
	for _, in := range p.code {
		multiplies := slices.Contains([]opcode{opMul, opFMA, opFMS, opFNMA}, in.op)
		for i, r := range in.src {
			r.scalar = r.scalar && multiplies && writes[r] == 1 && (i == 0 || i == 1 && !in.src[0].scalar)
		}
	}
}

// groupByPart reorders each stretch of lane-by-lane work so that it finishes
// with one register's lanes before it begins the next one's.
func (p *program) groupByPart() {
	for rest := p.code; len(rest) > 0; {
		n := slices.IndexFunc(rest, func(in *instruction) bool { return in.part == anyPart })
		if n < 0 {
			n = len(rest)
		}
		slices.SortStableFunc(rest[:n], func(a, b *instruction) int { return a.part - b.part })
		rest = rest[min(n+1, len(rest)):]
	}
}

// mentions counts the instructions that read each register, and that write it.
func (p *program) mentions() (reads, writes map[*register]int) {
	reads, writes = map[*register]int{}, map[*register]int{}
	for _, in := range p.code {
		for _, r := range in.reads() {
			reads[*r]++
		}
		writes[in.dst]++
	}
	return reads, writes
}

// removeUnused drops values that only feed themselves, and labels that nothing
// jumps to. It reports whether it found any.
func (p *program) removeUnused() bool {
	needed, reached, before := map[*register]bool{nil: true}, map[int]bool{}, len(p.code)
	for _, in := range p.code {
		for _, r := range in.reads() {
			needed[*r] = needed[*r] || *r != in.dst
		}
		reached[in.label] = reached[in.label] || in.op != opLabel
	}
	p.code = slices.DeleteFunc(p.code, func(in *instruction) bool {
		return !needed[in.dst] || in.op == opLabel && !reached[in.label]
	})
	return len(p.code) < before
}

// widenBroadcasts makes each uniform value as wide as its widest reader.
func (p *program) widenBroadcasts() {
	for _, in := range slices.Backward(p.code) {
		if in.dst != nil && in.dst.class == vector {
			if in.lanes == 0 {
				in.lanes = in.dst.lanes
			}
			in.dst.lanes = max(in.dst.lanes, in.lanes)
		}
		for _, r := range in.src {
			r.lanes = max(r.lanes, in.lanes)
		}
	}
}

// removeCopies turns t = f(…); x = t into x = f(…).
func (p *program) removeCopies() {
	reads, writes := p.mentions()
	kept := p.code[:1]
	for _, in := range p.code[1:] {
		last := kept[len(kept)-1]
		if in.op == opMove && in.src[0] == last.dst && reads[last.dst] == 1 && writes[last.dst] == 1 {
			last.dst = in.dst
		} else {
			kept = append(kept, in)
		}
	}
	p.code = kept
}

// foldLoads lets arithmetic read memory itself, in place of a load that it alone uses.
func (p *program) foldLoads() {
	reads, writes := p.mentions()
	loads, folded := map[*register]*instruction{}, map[*instruction]bool{}
	for _, in := range p.code {
		var foldable []int
		switch in.op {
		case opLoad:
			if reads[in.dst] == 1 && writes[in.dst] == 1 {
				loads[in.dst] = in
			}
		case opAdd, opMul:
			foldable = []int{1, 0}
		case opSub, opDiv, opMax:
			foldable = []int{1}
		case opFMA, opFMS, opFNMA:
			foldable = []int{1, 0, 2}
		}
		for _, i := range foldable {
			if load := loads[in.src[i]]; load != nil {
				in.src[i], in.memory, folded[load] = nil, load.memory, true
				break
			}
		}
		if in.dst == nil || in.dst.class == integer { // the memory, or its address, may change
			clear(loads)
		}
	}
	p.code = slices.DeleteFunc(p.code, func(in *instruction) bool { return folded[in] })
}
