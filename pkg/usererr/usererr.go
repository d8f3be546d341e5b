// Package usererr describes faults in what the user supplied: where they are,
// and what was probably meant. Commands exit 2 on them.
package usererr

import (
	"fmt"
	"unicode/utf8"
)

// Error is a fault in what the user supplied, as opposed to one in the program
// or its surroundings.
type Error struct {
	File    string // "" if the fault is in no file
	Line    int    // 0 if unknown
	Message string
}

// Error gives "file:line: message", without the parts that are unknown.
func (e *Error) Error() string {
	switch {
	case e.File != "" && e.Line > 0:
		return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Message)
	case e.File != "":
		return e.File + ": " + e.Message
	case e.Line > 0:
		return fmt.Sprintf("line %d: %s", e.Line, e.Message)
	}
	return e.Message
}

// Errorf returns an *Error.
func Errorf(file string, line int, format string, args ...any) error {
	return &Error{File: file, Line: line, Message: fmt.Sprintf(format, args...)}
}

// Excerpt shortens text that is too long to quote in a message.
func Excerpt(text string) string {
	const most = 80
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return string([]rune(text)[:most]) + "…"
}
