package queue

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"tdsweep/pkg/td"
)

func TestTokenSurvivesCopyingAndShowsDamage(t *testing.T) {
	token := Token{Address: "[::1]:7422", Secret: [16]byte{1, 2, 3}, Pin: [32]byte{31: 9}}
	text := token.Reveal()
	for _, copied := range []string{text, " " + text + "\r\n", `"` + text + `"`, text[:40] + "\n  " + text[40:]} {
		if got, err := ParseToken(copied); err != nil || got != token {
			t.Errorf("%q gave %v, %v", copied, got, err)
		}
	}
	for i := range text {
		if _, err := ParseToken(text[:i]); err == nil {
			t.Errorf("accepted a token cut to %d characters", i)
		}
		if i > strings.LastIndex(text, "/") && text[i] != 'x' {
			if _, err := ParseToken(text[:i] + "x" + text[i+1:]); err == nil {
				t.Errorf("accepted a slip at character %d", i)
			}
		}
	}
	if shown := fmt.Sprintf("%v %+v", token, token.Endpoint()); shown != "tdsweep://[::1]:7422 tls://[::1]:7422" {
		t.Errorf("a token prints as %s", shown)
	}
}

func TestEndpointHidesCredentials(t *testing.T) {
	e, err := External{URL: "nats://me:hunter2@a:4222,hunter2@b"}.Endpoint()
	if err != nil || e.String() != "a:4222,b" {
		t.Errorf("got %v, %v", e, err)
	}
	if _, err := (External{URL: "nats://me:hunter2/@a"}).Endpoint(); err == nil || strings.Contains(err.Error(), "hunter2") {
		t.Errorf("got %v", err)
	}
}

func TestRunsTravelAsRawFloats(t *testing.T) {
	runs := &td.Results{Errors: []td.Errors{{SqError: 1, SqErrorReg: math.Inf(1), MSVE: math.NaN(), MSPBE: 5e-324}}, Theta: []float64{-2, 0.1}}
	data := EncodeRuns(runs)
	if one := []byte{0, 0, 0, 0, 0, 0, 0xf0, 0x3f}; len(data) != 48 || !bytes.HasPrefix(data, one) {
		t.Fatalf("encoded as %x", data)
	}
	if got, err := DecodeRuns(data, 1, 2); err != nil || fmt.Sprint(got) != fmt.Sprint(runs) {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := DecodeRuns(data, 1, 1); !Refused(err, Invalid) {
		t.Errorf("the wrong size gave %v", err)
	}
}

func TestLargestAssignmentFitsTheSmallestMessage(t *testing.T) {
	name := strings.Repeat("k", 4*maxKeyBytes)
	data, err := envelope{tail: make([]byte, 4*td.MaxResultBytes/errorsBytes)}.encode(Assignment{Job: Key(name), Model: name, Task: name})
	if err != nil || len(data) > minPayload {
		t.Errorf("%d bytes, %v", len(data), err)
	}
}

func TestPiecesMustComeInOrderAndWithinBounds(t *testing.T) {
	a := assembly{}
	add := func(request uint64, offset, size int, data string) (string, error) {
		whole, err := a.add(piece{Request: request, Offset: offset, Size: size}, []byte(data))
		return string(whole), err
	}
	_, _ = add(1, 0, 4, "ab")
	_, _ = add(2, 0, 4, "wx")
	if _, err := add(1, 3, 4, "d"); !Refused(err, Busy) {
		t.Errorf("a gap gave %v", err)
	}
	if whole, err := add(1, 2, 4, "cd"); whole != "abcd" || err != nil {
		t.Errorf("got %q, %v", whole, err)
	}
	a.expire(-1)
	if _, err := add(2, 2, 4, "yz"); !Refused(err, Busy) {
		t.Errorf("an expired request gave %v", err)
	}
	if _, err := add(3, 0, 2*MaxStateBytes, "a"); !Refused(err, Invalid) {
		t.Errorf("an oversized request gave %v", err)
	}
	_, _ = add(4, 0, MaxStateBytes, "a")
	_, _ = add(5, 0, MaxStateBytes, "a")
	if _, err := add(6, 0, MaxStateBytes, "a"); !Refused(err, Busy) {
		t.Errorf("a third of the largest requests gave %v", err)
	}
}

func TestPayloadRestartsWhenItChangesAndRefusesDamage(t *testing.T) {
	want := bytes.Repeat([]byte{2}, 2*chunkBytes+1)
	old, _ := Pack(bytes.Repeat([]byte{1}, 3*chunkBytes))
	payload, err := Pack(want)
	if err != nil {
		t.Fatal(err)
	}
	var got []byte
	sources := []*Payload{old, old}
	err = Unpack(&got, func(offset int) (Chunk, error) {
		source := payload
		if len(sources) > 0 {
			source, sources = sources[0], sources[1:]
		}
		return source.Chunk(offset, chunkBytes)
	})
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %d bytes, %v", len(got), err)
	}
	payload.data[chunkBytes]++
	if err := Unpack(&got, func(offset int) (Chunk, error) { return payload.Chunk(offset, 1000) }); !Refused(err, Invalid) {
		t.Errorf("damage gave %v", err)
	}
}

func TestCacheLoadsOnceAndStaysWithinItsBudget(t *testing.T) {
	cache, loads := NewCache(2), map[string]int{}
	get := func(name string, failure error) {
		value, err := cache.Get(context.Background(), Task, name, func() (any, int, error) {
			loads[name]++
			return name, cacheBytes[Task] / 3, failure
		})
		if err != failure || err == nil && value != name {
			t.Errorf("%s: got %v, %v", name, value, err)
		}
	}
	get("a", errors.New("not yet"))
	var callers sync.WaitGroup
	for range 8 {
		callers.Go(func() { get("a", nil) })
	}
	callers.Wait()
	for _, name := range []string{"b", "c", "a", "d", "a", "b"} {
		get(name, nil)
	}
	if got := fmt.Sprint(loads); got != "map[a:2 b:2 c:1 d:1]" {
		t.Errorf("loads: %s", got)
	}
}
