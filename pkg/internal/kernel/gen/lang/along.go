package lang

// Octet is the number of lanes that a pass along a row takes at once, on every target.
const Octet = 2 * Quad

// AddTerm adds a·b to the k-th sum.
type AddTerm func(k int, a, b Operand)

// AlongRow runs body over a row of n numbers, a positive multiple of [Quad]: an Octet at a time
// from each index i, and then a Quad if one is left. It is written out in full if n is an int.
//
// It returns `count` sums as quads. An Octet's upper half is added to its lower one before the last Quad's terms.
func AlongRow(n Number, count int, body func(i Number, sum AddTerm)) []Vec {
	sums := make([]Vec, count)
	visit := func(i Number) {
		body(i, func(k int, a, b Operand) {
			if sums[k].parts == nil {
				sums[k] = Mul(a, b)
			} else {
				sums[k].AddProduct(a, b)
			}
		})
	}
	foldAll := func() {
		for k := range sums {
			sums[k] = fold(sums[k])
		}
	}
	if n, ok := n.(int); ok {
		for i := 0; i+Octet <= n; i += Octet {
			inGroup(Octet, func() { visit(i) })
		}
		if n >= Octet {
			foldAll()
		}
		if n%Octet != 0 {
			visit(n - Quad)
		}
		return sums
	}
	i, last := NewInt(0), n.(Int).Plus(-Quad)
	inGroup(Octet, func() {
		for k := range sums {
			sums[k] = Zero()
		}
		While(i.Below(last), func() {
			visit(i)
			i.Add(Octet)
		})
	})
	foldAll()
	If(i.Is(last), func() { visit(i) }, nil)
	return sums
}

func fold(octet Vec) Vec {
	parts := octet.parts
	if len(parts) == 1 {
		parts = append(parts, emitWhole(instruction{op: opUpperQuad, dst: newRegister(), src: parts[:1:1], lanes: Quad}))
	}
	return Add(Vec{parts: parts[:len(parts)/2]}, Vec{parts: parts[len(parts)/2:]})
}
