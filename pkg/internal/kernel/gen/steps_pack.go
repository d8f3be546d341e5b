package main

import . "tdsweep/pkg/internal/kernel/gen/lang"

// block is kernel.Block.
const block = 3

// A block of Packed is two quads of Gram entries, and then the three rows ψ_j = βφ′_j − φ_j.
// With z_j for step j's direction, the first quad has z_l·ψ_j for each l < j, and under
// projection the second has z_l·z_j.
const gramSize = 2 * Quad

// gramEntry is the place of l < j in its quad.
func gramEntry(l, j int) int { return l + j - 1 }

var _ = Kernel("Pack", "p *Panel",
	"fills p.Packed for p.Beta[0]. Panels with that β can share it.", func() {
		p := Arg("p")
		either(p.Field("Traced").True(), func(traced bool) {
			byRowLength(p, func(row rowShape) { pack(p, row, traced) })
		})
	})

func pack(p Address, shape rowShape, traced bool) {
	length, stride := shape.sizes(p)
	beta := Broadcast(p.Field("Beta").Table().At())
	packed, steps, along := p.Field("Packed").Table(gramSize), p.Field("Steps").Table(1), p.Field("Along").Table()
	For(p.Field("Count").Int(), block, func(Int) {
		var from, to, z [block]Pointer
		values := p.Field("Features.Values").Table()
		for j := range block {
			row := func(end string) Pointer { return values.Plus(steps.At(j).Field(end).Int().Times(stride)) }
			if from[j], to[j] = row("From"), row("To"); traced {
				z[j] = denseRow(p, "Directions", along.At(j).Field("From"))
			}
		}
		// row gives x_j and z_j, and the entries are the sums of x_j·z_l.
		storeGram := func(at int, row func(j int, i Number) (x, z Vec)) {
			gram := AlongRow(length, block, func(i Number, sum AddTerm) {
				var earlier []Vec
				for j := range block {
					x, z := row(j, i)
					for l := range j {
						sum(gramEntry(l, j), x, earlier[l])
					}
					earlier = append(earlier, z)
				}
			})
			Store(packed.At(at-gramSize), Sums(SumPairs(gram[0], gram[1]), SumPairs(gram[2], gram[2])))
		}
		rows := rowsFrom(packed, stride, block)
		storeGram(0, func(j int, i Number) (psi, direction Vec) {
			phi := Load(from[j].At(i))
			psi = FMS(beta, to[j].At(i), phi)
			if Store(rows[j].At(i), psi); traced {
				return psi, Load(z[j].At(i))
			}
			return psi, phi
		})
		If(p.Field("Project").True(), func() {
			storeGram(Quad, func(j int, i Number) (Vec, Vec) {
				direction := Load(map[bool]Pointer{false: from[j], true: z[j]}[traced].At(i))
				return direction, direction
			})
		}, nil)
		packed.Set(rows[block-1].Plus(stride))
		packed.Advance(gramSize)
		steps.Advance(block)
		along.Advance(block)
	})
}
