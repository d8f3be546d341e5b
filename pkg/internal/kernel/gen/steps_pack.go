package main

import . "tdsweep/pkg/internal/kernel/gen/lang"

// block is kernel.Block.
const block = 3

// denseRow points to the row of p's Features or Directions whose number is at index.
func denseRow(p Address, table string, index Address) Pointer {
	return p.Field(table + ".Values").Table(index.Int().Times(p.Field("Features.Stride").Int()))
}

// A block of Packed is two quads of Gram entries, and then the three rows ψ_j = βφ′_j − φ_j.
// With z_j for step j's direction, the first quad has z_l·ψ_j for each l < j, and under
// projection the second has z_l·z_j.
const gramSize = 2 * Quad

// gramEntry is the place of l < j in its quad.
func gramEntry(l, j int) int { return l + j - 1 }

var _ = Kernel("Pack", "p *Panel",
	"fills p.Packed for p.Beta[0]. Panels with that β can share it.", func() {
		p := Arg("p")
		stride, beta := p.Field("Features.Stride").Int(), Broadcast(p.Field("Beta").Table().At())
		packed, steps, along := p.Field("Packed").Table(), p.Field("Steps").Table(1), p.Field("Along").Table()
		For(p.Field("Count").Int(), block, func(Int) {
			var from, to, z [block]Pointer
			for j := range block {
				from[j], to[j] = denseRow(p, "Features", steps.At(j).Field("From")), denseRow(p, "Features", steps.At(j).Field("To"))
				z[j] = denseRow(p, "Directions", along.At(j).Field("From"))
			}
			storeGram := func(at int, row func(j int, i Int) Vec) {
				gram := []Vec{Zero(), Zero(), Zero()}
				For(stride, Quad, func(i Int) {
					for j := range block {
						x := row(j, i)
						for l := range j {
							gram[gramEntry(l, j)].AddProduct(x, z[l].At(i))
						}
					}
				})
				Store(packed.At(at), Sums(SumPairs(gram[0], gram[1]), SumPairs(gram[2], gram[2])))
			}
			rows := rowsFrom(packed, stride, block)
			storeGram(0, func(j int, i Int) Vec {
				psi := FMS(beta, to[j].At(i), from[j].At(i))
				Store(rows[j].At(gramSize, i), psi)
				return psi
			})
			If(p.Field("Project").True(), func() { storeGram(Quad, func(j int, i Int) Vec { return Load(z[j].At(i)) }) }, nil)
			packed.Advance(stride.Times(block).Plus(gramSize))
			steps.Advance(block)
			along.Advance(block)
		})
	})
