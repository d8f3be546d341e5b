// Package input holds what every reader of users' files shares: text decoding,
// numbers and expressions as people write them, and YAML values that know where
// they came from.
package input

import (
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text decodes UTF-8, or the UTF-16 that a byte-order mark announces.
func Text(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
}
