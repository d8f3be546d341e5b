package schema

import _ "embed"

// Spec is the JSON Schema of a sweep's spec, for editors. It is made from the
// parsers' own tables: `go test ./schema -update` writes it again.
//
//go:embed spec.schema.json
var Spec []byte
