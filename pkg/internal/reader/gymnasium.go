package reader

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/internal/mdp"
	"tdsweep/pkg/memory"
	"tdsweep/pkg/usererr"
)

// dump reads a Gymnasium env.P as json.dump writes it:
//
//	{state: {action: [[probability, next_state, reward, done], …]}}
//
// Lists may stand for the objects, and strings for NumPy's numbers.
type dump struct {
	*graph
	text    []byte
	decoder *json.Decoder
	outcome []json.RawMessage // scratch
	counted int               // how much of text the line number covers
	line    int
}

func (l *Entry) readGymnasium(f *file) (*mdp.Model, error) {
	g, err := l.newGraph(f)
	if err != nil {
		return nil, err
	}
	if err := memory.Check("reading it", 3*f.Size()); err != nil {
		return nil, usererr.Errorf(f.path, 0, "%v", err)
	}
	text, err := io.ReadAll(input.Text(f))
	if err != nil {
		return nil, usererr.Errorf(f.path, 0, "cannot read the file: %v", err)
	}
	d := &dump{graph: g, text: text, decoder: json.NewDecoder(bytes.NewReader(text)), line: 1}
	err = d.each(func(state string) error {
		return d.each(func(action string) error {
			return d.each(func(string) error { return d.readOutcome(state, action) })
		})
	})
	if err != nil {
		return nil, err
	}
	if _, err := d.decoder.Token(); !errors.Is(err, io.EOF) {
		return nil, d.fault("more follows the end of the dump")
	}
	return g.Model, g.finish(true)
}

// each visits the members of the next object or list.
func (d *dump) each(visit func(key string) error) error {
	opening, err := d.decoder.Token()
	if err != nil {
		return d.fault(err.Error())
	}
	if opening != json.Delim('{') && opening != json.Delim('[') {
		return d.fault("an object or a list should be here")
	}
	for i := 0; d.decoder.More(); i++ {
		key := strconv.Itoa(i)
		if opening == json.Delim('{') {
			token, err := d.decoder.Token()
			if err != nil {
				return d.fault(err.Error())
			}
			key, _ = token.(string) // JSON has no other keys
		}
		if err := visit(strings.TrimSpace(key)); err != nil {
			return err
		}
	}
	if _, err := d.decoder.Token(); err != nil {
		return d.fault(err.Error())
	}
	return nil
}

func (d *dump) readOutcome(state, action string) error {
	d.outcome = d.outcome[:0]
	if err := d.decoder.Decode(&d.outcome); err != nil {
		if _, wrongType := errors.AsType[*json.UnmarshalTypeError](err); !wrongType {
			return d.fault(err.Error())
		}
	}
	if len(d.outcome) != 4 {
		return d.fault("an outcome must be a list of four")
	}
	var cells [4]string
	for i, raw := range d.outcome {
		switch raw[0] {
		case '"':
			var text string
			_ = json.Unmarshal(raw, &text) // it has been checked
			cells[i] = strings.TrimSpace(text)
		case '[', '{', 'n': // no value
		default:
			cells[i] = string(raw)
		}
	}
	e := mdp.Edge{Line: int32(d.currentLine())}
	var err error
	if e.Prob, err = input.Number(cells[0]); err != nil {
		return d.fault("the probability " + err.Error())
	}
	if e.Reward, err = input.Number(cells[2]); err != nil {
		return d.fault("the reward " + err.Error())
	}
	done, err := strconv.ParseBool(mdp.Canonical(cells[3]))
	if err != nil {
		return d.fault("done must be true or false")
	}
	if e.Action, err = d.actionNames.number(action, d.File, d.line); err != nil {
		return err
	}
	return d.add(e, state, cells[1], done)
}

func (d *dump) currentLine() int {
	offset := int(d.decoder.InputOffset())
	d.line += bytes.Count(d.text[d.counted:offset], []byte("\n"))
	d.counted = offset
	return d.line
}

func (d *dump) fault(cause string) error {
	if cause == io.EOF.Error() {
		cause = "the file ends too soon"
	}
	return usererr.Errorf(d.File, d.currentLine(), "%s: the file must be a JSON dump of env.unwrapped.P, {state: {action: [[probability, next_state, reward, done], …]}}", cause)
}
