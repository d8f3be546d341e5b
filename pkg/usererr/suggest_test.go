package usererr

import (
	"strconv"
	"testing"
)

func TestSuggestionsAreNearOrAbsent(t *testing.T) {
	valid := []string{"beta", "eta", "lambda", "kind", "scale", "file", "P", "k", "sampling", "sample", "algorithm"}
	for word, want := range map[string]string{
		"lamda": "lambda", "LAMBDAS": "lambda", "knid": "kind", "bta": "beta", "algo": "algorithm", "samples": "sample",
		"values": "", "R": "", "lr": "", "": "", "alpha": "", "sam": "", "discount": "",
	} {
		if want != "" {
			want = "; did you mean " + strconv.Quote(want) + "?"
		}
		if got := DidYouMean(word, valid); got != want {
			t.Errorf("%q: got %q, want %q", word, got, want)
		}
	}
}
