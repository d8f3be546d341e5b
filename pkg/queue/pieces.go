package queue

import (
	"context"
	"math/rand/v2"
	"time"
)

const (
	// MaxStateBytes bounds a saved state, which is the largest request.
	MaxStateBytes = 512 << 20
	// minPayload is the least limit on a message that will do: an assignment must fit.
	minPayload = 128 << 10
	// overhead is room for all of a message but its raw bytes.
	overhead = 4 << 10
	// maxAssembling bounds the requests whose pieces a coordinator holds.
	maxAssembling = 1 << 30
)

// A piece is part of a request that is too large for one message. The last is answered as that request.
type piece struct {
	Verb         string
	Request      uint64 // random
	Offset, Size int
}

// payload is the most that a message between this worker and its coordinator may hold.
func (c *Client) payload() int {
	return int(min(c.conn.MaxPayload(), max(c.coordinatorPayload.Load(), minPayload)))
}

func (c *Client) sendPieces(ctx context.Context, timeout time.Duration, verb string, data []byte) (answer envelope, err error) {
	p := piece{Verb: verb, Request: rand.Uint64(), Size: len(data)}
	for p.Offset < p.Size && err == nil {
		part := data[p.Offset:min(p.Size, p.Offset+c.payload()-overhead)]
		var message []byte
		if message, err = (envelope{Worker: c.worker, tail: part}).encode(p); err == nil {
			answer, err = c.send(ctx, timeout, askPiece, message)
		}
		p.Offset += len(part)
	}
	return answer, err
}

// assembly holds the requests of which some pieces have come.
type assembly map[uint64]*partRequest

type partRequest struct {
	size int
	data []byte
	last time.Time
}

// add returns the whole request once its last piece is in.
func (a assembly) add(p piece, data []byte) (whole []byte, err error) {
	if p.Size > MaxStateBytes+overhead || p.Offset+len(data) > p.Size {
		return nil, Refuse(Invalid, "oversized message: %d bytes, where %d may be sent", max(p.Size, p.Offset+len(data)), MaxStateBytes)
	}
	if p.Offset == 0 {
		reserved := p.Size
		for _, r := range a {
			reserved += r.size
		}
		if reserved > maxAssembling {
			return nil, Refuse(Busy, "too many large messages are on their way")
		}
		a[p.Request] = &partRequest{size: p.Size}
	}
	r := a[p.Request]
	if r == nil || len(r.data) != p.Offset || r.size != p.Size {
		return nil, Refuse(Busy, "the message's earlier pieces are gone")
	}
	r.data, r.last = append(r.data, data...), time.Now()
	if len(r.data) < r.size {
		return nil, nil
	}
	delete(a, p.Request)
	return r.data, nil
}

// expire forgets the requests whose senders have given up.
func (a assembly) expire(after time.Duration) {
	for id, r := range a {
		if time.Since(r.last) > after {
			delete(a, id)
		}
	}
}
