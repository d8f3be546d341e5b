// Package param handles the parameters of built-in problems and feature maps.
// Each is a struct field whose tags are its only description:
//
//	States int `key:"states" range:"1,1e7" default:"30"`
//
// A zero that lies outside the range stands for the default. With no default
// the parameter is required; with "auto" its struct works the default out.
package param

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"tdsweep/pkg/input"
)

// Error is a fault in the parameter called Key.
type Error struct{ Key, Message string }

func (e *Error) Error() string { return e.Message }

// Errorf returns an [*Error].
func Errorf(key, format string, args ...any) error {
	return &Error{key, fmt.Sprintf(format, args...)}
}

// Field is one parameter.
type Field struct {
	Key      string
	Default  string
	Min, Max float64
	Choices  []string // for a string
	Value    reflect.Value
}

// Fields lists the parameters of a struct, or of a pointer to one.
func Fields(params any) []Field {
	v := reflect.Indirect(reflect.ValueOf(params))
	var fields []Field
	for i := range v.NumField() {
		tag := v.Type().Field(i).Tag
		f := Field{Key: tag.Get("key"), Default: tag.Get("default"), Min: math.Inf(-1), Max: math.Inf(1), Value: v.Field(i)}
		f.Choices = strings.Fields(tag.Get("choices"))
		if low, high, ok := strings.Cut(tag.Get("range"), ","); ok {
			f.Min, f.Max = constant(low), constant(high)
		}
		fields = append(fields, f)
	}
	return fields
}

func constant(text string) float64 {
	x, err := strconv.ParseFloat(text, 64)
	if err != nil {
		panic("param: bad tag: " + err.Error())
	}
	return x
}

// Keys lists the keys of the parameters.
func Keys(params any) []string {
	var keys []string
	for _, f := range Fields(params) {
		keys = append(keys, f.Key)
	}
	return keys
}

// Required reports whether the parameter must be given.
func (f Field) Required() bool { return f.Default == "" && f.Min > 0 }

func (f Field) check() error {
	if len(f.Choices) > 0 && !slices.Contains(f.Choices, f.Value.String()) {
		return Errorf(f.Key, "`%s` is %q, but must be one of %s", f.Key, f.Value, strings.Join(f.Choices, ", "))
	}
	if !f.Value.CanInt() && !f.Value.CanFloat() {
		return nil
	}
	if x := f.Value.Convert(reflect.TypeFor[float64]()).Float(); !(f.Min <= x && x <= f.Max) {
		return Errorf(f.Key, "`%s` is %v, but must lie between %.10g and %.10g", f.Key, f.Value, f.Min, f.Max)
	}
	return nil
}

// Complete fills in the defaults of the struct that params points to, and
// checks the ranges.
func Complete(params any) error {
	for _, f := range Fields(params) {
		switch {
		case !f.Value.IsZero():
			if err := f.check(); err != nil {
				return err
			}
		case f.Required():
			return Errorf(f.Key, "`%s` is missing: give a number between %.10g and %.10g", f.Key, f.Min, f.Max)
		case f.Default != "" && f.Default != "auto":
			f.Value.Set(reflect.ValueOf(constant(f.Default)).Convert(f.Value.Type()))
		}
	}
	return nil
}

// Decode sets the struct that params points to from the keys of a spec.
func Decode(keys map[string]input.Node, params any) error {
	for _, f := range Fields(params) {
		n, ok := keys[f.Key]
		if !ok {
			continue
		}
		var err error
		switch value := f.Value.Addr().Interface().(type) {
		case *int:
			var i int64
			i, err = n.Int()
			*value = int(i)
		case *float64:
			*value, err = n.Float()
		case *string:
			*value, err = n.Choice(f.Choices...)
		case *[]float64:
			*value, err = floats(n)
		}
		if err != nil {
			return err
		}
		if err := f.check(); err != nil {
			return n.Errorf("%v", err)
		}
	}
	return nil
}

func floats(n input.Node) ([]float64, error) {
	items := n.Items()
	values := make([]float64, len(items))
	for i, item := range items {
		var err error
		if values[i], err = item.Float(); err != nil {
			return nil, err
		}
	}
	return values, nil
}
