package kernel

import "math"

// The portable twins of the kernels that take steps. Every product is either
// a math.FMA or converted to float64, which stops the compiler from fusing it.

func (p *Panel) row(table []float64, i int) []float64 { return table[i*p.Lanes:][:p.Lanes] }

func (p *Panel) gain(j int) []float64 { return p.Schedule.Gain[j*p.Schedule.GainStride:][:p.Lanes] }

func (f *Features) denseRow(i uint32) []float64 { return f.Values[int(i)*f.Stride:][:f.Stride] }

func (f *Features) sparseRow(i uint32) ([]int32, []float64) {
	from, to := f.Starts[i], f.Starts[i+1]
	return f.Columns[from:to], f.Values[from:to]
}

// dot adds in four interleaved sums, as a register does.
func dot(x, y []float64) float64 {
	var s0, s1, s2, s3 float64
	for ; len(x) >= Vector && len(y) >= Vector; x, y = x[Vector:], y[Vector:] {
		s0, s1 = math.FMA(x[0], y[0], s0), math.FMA(x[1], y[1], s1)
		s2, s3 = math.FMA(x[2], y[2], s2), math.FMA(x[3], y[3], s3)
	}
	return (s0 + s1) + (s2 + s3)
}

// packedBlock splits block b of Packed into its Gram entries φ_0·ψ_1, φ_0·ψ_2,
// φ_1·ψ_2 and its rows ψ_j = βφ′_j − φ_j, and looks up the rows φ_j.
func (p *Panel) packedBlock(b int) (gram []float64, psi, phi [Block][]float64) {
	stride := p.Features.Stride
	block := p.Packed[PackedSize(b*Block, stride):]
	for j := range Block {
		psi[j], phi[j] = block[Vector+j*stride:][:stride], p.Features.denseRow(p.Steps[1+b*Block+j].From)
	}
	return block[:Vector], psi, phi
}

func pack(p *Panel) {
	for b := range p.Count / Block {
		gram, psi, phi := p.packedBlock(b)
		for j, step := range p.Steps[1+b*Block:][:Block] {
			for i, next := range p.Features.denseRow(step.To) {
				psi[j][i] = math.FMA(p.Beta[0], next, -phi[j][i])
			}
		}
		gram[0], gram[1], gram[2] = dot(phi[0], psi[1]), dot(phi[0], psi[2]), dot(phi[1], psi[2])
		gram[3] = gram[2]
	}
}

// blocked takes three dot products with the same w, and corrects them for the
// delayed updates: w_j·ψ = w_0·ψ + Σ_{l≤j} c_l φ_l·ψ.
func blocked(p *Panel) {
	for b := range p.Count / Block {
		first := b * Block
		rows := p.Coef[first*p.CoefStride:]
		c0, c1, c2 := p.row(rows, 1), p.row(rows, 2), p.row(rows, 3)
		coef := [Block][]float64{c0, c1, c2}
		gram, psi, phi := p.packedBlock(b)
		for j, y := range coef {
			for l, inverse := range p.row(p.Schedule.Inverse, first+j) {
				y[l] = p.Steps[1+first+j].Reward * inverse
			}
		}
		for i := range p.Features.Dim {
			x0, x1, x2 := psi[0][i], psi[1][i], psi[2][i]
			for l, w := range p.row(p.W, i) {
				c0[l], c1[l], c2[l] = math.FMA(x0, w, c0[l]), math.FMA(x1, w, c1[l]), math.FMA(x2, w, c2[l])
			}
		}
		scale(c0, p.gain(first))
		axpy(c1, gram[0], c0)
		axpy(c2, gram[1], c0)
		scale(c1, p.gain(first+1))
		axpy(c2, gram[2], c1)
		scale(c2, p.gain(first+2))
		for j := 0; p.Tail && j < Block; j++ {
			p.pool(first+j, coef[j])
		}
		for i := range p.Features.Dim {
			x0, x1, x2 := phi[0][i], phi[1][i], phi[2][i]
			w := p.row(p.W, i)
			for l := range w {
				w[l] = math.FMA(x2, c2[l], math.FMA(x1, c1[l], math.FMA(x0, c0[l], w[l])))
			}
		}
	}
}

func (p *Panel) pool(j int, coef []float64) {
	addScaled(p.row(p.Pool, int(p.Slots[j].From)), coef, p.row(p.Suffix, j))
}

func tally(p *Panel) {
	for j := range p.Count {
		p.pool(j, p.row(p.Coef, j+1))
	}
}

// solve finds c_{j+1} in lane l from here = w·φ and next = w·φ′, and projects:
// ‖w + cφ‖² = ‖w‖² + c(2 w·φ + c‖φ‖²).
func (p *Panel) solve(j, l int, step Step, here, next float64) float64 {
	at := j*p.Lanes + l
	inverse := p.Schedule.Inverse[at]
	if p.Project {
		inverse *= p.Shrink[l]
	}
	c := p.gain(j)[l] * math.FMA(step.Reward, inverse, math.FMA(p.Beta[l], next, -here))
	p.Coef[at+p.Lanes] = c
	if p.Project {
		s := p.Schedule.Scale[at+p.Lanes]
		p.NormW[l] = math.FMA(c, math.FMA(c, p.Features.Norms[step.From], here+here), p.NormW[l])
		if shrink := math.Sqrt(p.NormW[l]*s*s) * p.InvRadius[l]; shrink > p.Shrink[l] {
			p.Shrink[l] = shrink
		}
		p.Weight[at+p.Lanes] = s / p.Shrink[l]
	}
	return c
}

// eachGroup takes every step in every group of lanes. dots adds w·φ and w·φ′
// to its last two arguments, and update adds cφ to w.
func (p *Panel) eachGroup(dots func(step Step, w, here, next []float64), update func(step Step, w, c []float64)) {
	here, next := make([]float64, p.Width), make([]float64, p.Width)
	for first := 0; first < p.Lanes; first += p.Width {
		for j, step := range p.Steps[1:][:p.Count] {
			clear(here)
			clear(next)
			dots(step, p.W[first:], here, next)
			for l := range here {
				here[l] = p.solve(j, first+l, step, here[l], next[l])
			}
			update(step, p.W[first:], here)
		}
	}
}

func dense(p *Panel) {
	f := &p.Features
	p.eachGroup(func(step Step, w, here, next []float64) {
		from, to := f.denseRow(step.From), f.denseRow(step.To)
		for i := range f.Dim {
			axpy(here, from[i], w[i*p.Lanes:])
			axpy(next, to[i], w[i*p.Lanes:])
		}
	}, func(step Step, w, c []float64) {
		for i, x := range f.denseRow(step.From)[:f.Dim] {
			axpy(w[i*p.Lanes:][:len(c)], x, c)
		}
	})
}

func sparse(p *Panel) {
	gather := func(row uint32, w, sum []float64) {
		columns, values := p.Features.sparseRow(row)
		for n, i := range columns {
			axpy(sum, values[n], w[int(i)*p.Lanes:])
		}
	}
	p.eachGroup(func(step Step, w, here, next []float64) {
		gather(step.From, w, here)
		gather(step.To, w, next)
	}, func(step Step, w, c []float64) {
		columns, values := p.Features.sparseRow(step.From)
		for n, i := range columns {
			axpy(w[int(i)*p.Lanes:][:len(c)], values[n], c)
		}
	})
}

func across(p *Panel) {
	f := &p.Features
	for l := range p.Lanes {
		w := p.W[l*f.Stride:][:f.Stride]
		for j, step := range p.Steps[p.Streams[l]/StepBytes+1:][:p.Count] {
			from := f.denseRow(step.From)
			axpy(w, p.solve(j, l, step, dot(w, from), dot(w, f.denseRow(step.To))), from)
			if p.Tail {
				axpy(p.Total[l*f.Stride:][:f.Stride], p.Weight[(j+1)*p.Lanes+l], w)
			}
		}
	}
}

func packScalar(p *Panel) {
	for j, step := range p.Steps[1:][:p.Count] {
		here, next := p.Features.Values[step.From*Vector], p.Features.Values[step.To*Vector]
		p.Packed[2*j], p.Packed[2*j+1] = here*math.FMA(p.Beta[0], next, -here), here*step.Reward
	}
}

// scalar follows z = θ/γ, for which a step is z ← (1 − γλ + γφψ)·z + rφ.
func scalar(p *Panel) {
	var z, keep, sum [MaxWidth]float64
	for l := range z {
		z[l], keep[l] = p.W[l]/p.Gamma[l], 1-float64(p.Gamma[l]*p.Lambda[l])
	}
	for j := range p.Count {
		slope, push := p.Packed[2*j], p.Packed[2*j+1]
		for l, gamma := range p.Gamma[:MaxWidth] {
			z[l] = math.FMA(math.FMA(gamma, slope, keep[l]), z[l], push)
			if p.Tail {
				sum[l] += z[l]
			}
		}
	}
	for l := range z {
		p.W[l], p.Total[l] = z[l]*p.Gamma[l], math.FMA(sum[l], p.Gamma[l], p.Total[l])
	}
}
