package usererr

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// DidYouMean returns the clause `; did you mean "lambda"?` for the valid word
// that word is a slip for, or "" if none is near.
//
// Near is at most one edit for every three letters, in any letter case, or
// else the beginning of just one valid word.
func DidYouMean(word string, valid []string) string {
	typed := []rune(strings.ToLower(Excerpt(word)))
	var nearest, begun []string
	least := 4
	for _, candidate := range valid {
		meant := []rune(strings.ToLower(candidate))
		if n := edits(typed, meant); n < least && 3*n <= max(len(typed), len(meant)) {
			nearest, least = []string{candidate}, n
		}
		if len(typed) >= 3 && strings.HasPrefix(string(meant), string(typed)) && !slices.Contains(begun, candidate) {
			begun = append(begun, candidate)
		}
	}
	if nearest == nil {
		nearest = begun
	}
	if len(nearest) != 1 {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", nearest[0])
}

// edits is the Levenshtein distance, except that two swapped letters are one edit.
func edits(a, b []rune) int {
	n := levenshtein.ComputeDistance(string(a), string(b))
	if n == 2 && slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b))) {
		return 1
	}
	return n
}
