package main

import (
	"fmt"
	"io"
	"log/slog"
	"os"
	"strings"
	"sync"

	"golang.org/x/term"

	"tdsweep/pkg/table"
)

// A console is standard error as the long-running commands use it: notes, logs
// and, on a terminal, a last line that is redrawn in place.
type console struct {
	out  io.Writer
	json bool // every line is a log record
	log  *slog.Logger

	mu     sync.Mutex
	sticky string
}

func newConsole(out io.Writer, json bool, level slog.Level) *console {
	c := &console{out: out, json: json}
	options := &slog.HandlerOptions{Level: level}
	if json {
		c.log = slog.New(slog.NewJSONHandler(c, options))
	} else {
		c.log = slog.New(slog.NewTextHandler(c, options))
	}
	return c
}

// columnsOf returns the width of a terminal, and 0 for anything else.
func columnsOf(out io.Writer) int {
	file, ok := out.(*os.File)
	if !ok || os.Getenv("TERM") == "dumb" {
		return 0
	}
	width, _, err := term.GetSize(int(file.Fd()))
	if err != nil {
		return 0
	}
	if width == 0 { // a terminal that was never given a size
		return 80
	}
	return width
}

// Write prints whole lines above the sticky one.
func (c *console) Write(lines []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.sticky == "" {
		return c.out.Write(lines)
	}
	_, err := fmt.Fprintf(c.out, "\r\x1b[K%s%s", lines, c.sticky)
	return len(lines), err
}

// stick replaces the last line; "" removes it.
func (c *console) stick(line string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if line != c.sticky {
		c.sticky = line
		_, _ = fmt.Fprintf(c.out, "\r%s\x1b[K", line)
	}
}

// say prints a note for the user.
func (c *console) say(format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	if c.json {
		c.log.Info(strings.TrimSpace(text))
	} else {
		_, _ = fmt.Fprintln(c, table.PrintableLines(text))
	}
}

// notes is a console as a place for other code to print hints to.
type notes struct{ *console }

func (n notes) Write(text []byte) (int, error) {
	n.say("%s", strings.TrimSuffix(string(text), "\n"))
	return len(text), nil
}
