package sweep

import (
	"strings"

	"tdsweep/pkg/input"
)

// Keys are those at the top of a spec.
var Keys = []string{"name", "problem", "steps", "seeds", "grid", "race", "delta", "exact", "store_theta", "priority", "$schema"}

const ourNames = "Here beta is the discount, gamma the step size, lambda the ridge and k the tail index; the λ of TD(λ) is `trace`."

// foreignKeys are what other RL code calls our axes.
var foreignKeys = map[string]string{
	"alpha": "gamma", "α": "gamma", "lr": "gamma", "learning_rate": "gamma", "step_size": "gamma", "stepsize": "gamma",
	"discount": "beta", "discount_factor": "beta", "ridge": "lambda", "l2": "lambda", "weight_decay": "lambda", "burn_in": "k",
	"lam": "trace", "lmbda": "trace", "td_lambda": "trace", "trace_decay": "trace", "eligibility": "trace", "traces": "trace",
	"algo": "algorithm", "method": "algorithm", "learner": "algorithm", "agent": "algorithm",
}

// keyNamer knows the keys' other spellings, and explains a foreign key or one that belongs elsewhere.
func keyNamer(elsewhere []string, place string) func(input.Node) (string, error) {
	return func(key input.Node) (string, error) {
		name := strings.ReplaceAll(strings.ToLower(key.Value), "-", "_")
		if ours, ok := foreignKeys[name]; ok {
			return "", key.Errorf("unknown key %q; write %s. %s", key.Value, ours, ourNames)
		}
		if axis, ok := FindAxis(name); ok {
			name = axis.Name
		} else if name == "δ" {
			name = "delta"
		}
		if match, ok := input.Match(name, elsewhere); ok && match != "steps" {
			return "", key.Errorf("%s belongs %s; check its indentation", key.Value, place)
		}
		return name, nil
	}
}
