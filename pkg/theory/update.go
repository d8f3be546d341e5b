package theory

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"tdsweep/pkg/internal/linalg"
	"tdsweep/pkg/mrp"
)

// With e = θ − θ*_reg and x = (e, 1), one update is x ← (I − γH)x, where
//
//	H = (φ, 0)·ψᵀ + Λ,   ψ = (φ − βφ′, −δ),   Λ = λ·[I θ*_reg; 0 0],
//
// and δ is the TD error at θ*_reg. H is drawn independently of x, so the second
// moment S = E[xxᵀ] follows S ← S − γ(H̄S + SH̄ᵀ) + γ²·E[HSHᵀ], with H̄ = E[H].
// S is symmetric, and is stored packed: its lower triangle, row by row.

// update holds the moments of H that do not depend on γ.
type update struct {
	mean       linalg.Matrix // H̄ = [A + λI, 0; 0 0]
	first      linalg.Matrix // S ↦ H̄S + SH̄ᵀ
	second     linalg.Matrix // S ↦ E[HSHᵀ]
	unrewarded bool          // every reward is zero

	scored int       // the leading coordinates of e, which count as error
	bias   []float64 // θ*_reg − θ*
}

// packedSize returns the number of entries in a packed n × n matrix.
func packedSize(n int) int { return n * (n + 1) / 2 }

// packed returns the place of entry (i, j).
func packed(i, j int) int { return packedSize(max(i, j)) + min(i, j) }

// multiplicities returns how many entries of an n × n matrix each packed one stands for.
func multiplicities(n int) []float64 {
	counts := slices.Repeat([]float64{2}, packedSize(n))
	for i := range n {
		counts[packed(i, i)] = 1
	}
	return counts
}

// startMoment returns S for a certain e.
func startMoment(e []float64) []float64 {
	moment := make([]float64, packedSize(len(e)+1))
	addOuter(moment, 1, append(e, 1))
	return moment
}

// addOuter adds scale·xxᵀ to a packed matrix.
func addOuter(dst []float64, scale float64, x []float64) {
	for i, xi := range x {
		linalg.Axpy(scale*xi, x[:i+1], dst[packedSize(i):])
	}
}

// newUpdate sums over the transitions, in the coordinates of the basis.
func newUpdate(ctx context.Context, p *mrp.Process, basis linalg.Matrix, beta, lambda float64, theta []float64) (*update, error) {
	const blockRows = 128
	m, size := basis.Rows, packedSize(basis.Rows+1)
	u := &update{mean: linalg.New(m+1, m+1), first: linalg.New(size, size), second: linalg.New(size, size), unrewarded: true}
	coordinates := p.Features.Times(basis.Transposed().Data)
	estimates, rows := p.Estimates(theta), p.Outgoing()

	// The random part R = φψᵀ maps S to φφᵀ·⟨ψψᵀ, S⟩: one outer product a state.
	left, right, filled := linalg.New(blockRows, size), linalg.New(blockRows, size), 0
	psi, meanPsi := make([]float64, m+1), make([]float64, m+1)
	for s, rho := range p.Rho {
		if rho > 0 {
			_, phi := coordinates.Row(s)
			clear(meanPsi)
			for _, t := range rows.From(s) {
				copy(psi, phi)
				if t.To != mrp.End {
					coordinates.AddTo(psi, -beta, int(t.To))
				}
				psi[m] = -mrp.TDError(t, beta, estimates)
				addOuter(right.Row(filled), p.Weight(t), psi)
				linalg.Axpy(p.Weight(t), psi, meanPsi)
				u.unrewarded = u.unrewarded && t.Reward == 0
			}
			addOuter(left.Row(filled), 1, phi)
			for i, x := range phi {
				linalg.Axpy(x, meanPsi, u.mean.Row(i))
			}
			filled++
		}
		if filled == blockRows || filled > 0 && s == p.States-1 {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			u.second.AddTransposedProduct(1, left.Top(filled), right.Top(filled))
			clear(left.Data)
			clear(right.Data)
			filled = 0
		}
	}
	twice := multiplicities(m + 1)
	for i := range size {
		floats.Mul(u.second.Row(i), twice)
	}

	// E[HSHᵀ] = E[RSRᵀ] − R̄SR̄ᵀ + H̄SH̄ᵀ, since H − R is constant.
	random := u.mean.Clone()
	for i := range m {
		u.mean.Row(i)[i] += lambda
		u.mean.Row(i)[m] = 0 // exactly: θ*_reg is the fixed point
	}
	if lambda > 0 {
		addSandwich(u.second, -1, random, random)
		addSandwich(u.second, 1, u.mean, u.mean)
	}
	addSandwich(u.first, 2, u.mean, linalg.Identity(m+1))
	return u, nil
}

// addSandwich adds the map S ↦ scale·(aSbᵀ + bSaᵀ)/2 on packed matrices.
func addSandwich(dst linalg.Matrix, scale float64, a, b linalg.Matrix) {
	for i := range a.Rows {
		for j := range i + 1 {
			row, ai, aj, bi, bj := dst.Row(packed(i, j)), a.Row(i), a.Row(j), b.Row(i), b.Row(j)
			for k := range a.Cols {
				for l := range a.Cols {
					row[packed(k, l)] += scale / 2 * (ai[k]*bj[l] + bi[k]*aj[l])
				}
			}
		}
	}
}

// change returns T − I, where T is the effect on S of one update with step size γ.
func (u *update) change(gamma float64) linalg.Matrix {
	change := linalg.New(u.first.Rows, u.first.Rows)
	linalg.Axpy(-gamma, u.first.Data, change.Data)
	linalg.Axpy(gamma*gamma, u.second.Data, change.Data)
	return change
}

// power returns the effect of one update, on the moments in a space.
func (u *update) power(gamma float64, s *space) *power {
	m, size := u.mean.Rows-1, s.change.Rows
	l := &power{
		identity: 1, moment: s.change.Clone(), mean: linalg.New(m, m),
		cross: linalg.New(m*m, size), square: make([]float64, size),
	}
	after := s.change.Clone()
	after.AddDiagonal(1)
	if s.entries.Data != nil {
		after = linalg.Product(s.entries, after)
	}
	for i := range m {
		floats.ScaleTo(l.mean.Row(i), -gamma, u.mean.Row(i)[:m])
		for j := range m { // over one step, Σe is e itself
			copy(l.cross.Row(i*m+j), after.Row(packed(i, j)))
		}
		if i < u.scored {
			floats.Add(l.square, l.cross.Row(i*m+i))
		}
	}
	l.sum = l.mean.Clone()
	l.sum.AddDiagonal(1)
	clear(l.sum.Slice(u.scored, m).Data)
	return l
}
