package td

// Config is one setting of tail-averaged, regularised TD(0). For i = 1..Steps,
//
//	θ_i = Γ((1 − γ_i λ) θ_{i−1} + γ_i (r + β θ_{i−1}·φ′ − θ_{i−1}·φ) φ)
//
// and the answer is the mean of θ_{K+1}, …, θ_Steps. The zero values of the
// fields after K give plain TD on independent samples, started from 0.
type Config struct {
	Beta   float64 // discount β
	Gamma  float64 // step size γ
	Lambda float64 // ridge λ
	Steps  int64   // number of updates t
	K      int64   // tail index, 0 ≤ K < Steps

	Markov bool    // follow one trajectory instead of drawing independently
	Skip   int64   // under Markov, use one transition in this many; 0 means 1
	Decay  float64 // γ_i = γ·(Offset/(Offset+i−1))^Decay
	Offset float64 // 0 means 1
	Radius float64 // Γ projects onto the ball of this radius; 0 means no projection
	Theta0 float64 // every coordinate of θ_0
}
