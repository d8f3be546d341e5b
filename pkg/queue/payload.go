package queue

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"fmt"
)

const chunkBytes = 512 << 10

// A Payload is a job's input, encoded to travel in chunks.
type Payload struct {
	data   []byte
	digest [sha256.Size]byte
}

// Pack encodes a job's input.
func Pack(value any) (*Payload, error) {
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(value); err != nil {
		return nil, fmt.Errorf("encoding a job's input: %w", err)
	}
	return &Payload{data: data.Bytes(), digest: sha256.Sum256(data.Bytes())}, nil
}

// Chunk returns the piece that starts at offset, of up to limit bytes.
func (p *Payload) Chunk(offset, limit int) (Chunk, error) {
	if offset < 0 || limit <= 0 {
		return Chunk{}, Refuse(Invalid, "malformed message: %d bytes at offset %d", limit, offset)
	}
	rest := p.data[min(offset, len(p.data)):]
	return Chunk{Size: len(p.data), Digest: p.digest[:], Data: rest[:min(chunkBytes, limit, len(rest))]}, nil
}

// Unpack gathers a payload from its chunks, checks its hash and decodes it into value.
func Unpack(value any, chunkAt func(offset int) (Chunk, error)) error {
	var data, digest []byte
	for {
		chunk, err := chunkAt(len(data))
		if err != nil {
			return err
		}
		if len(data) > 0 && !bytes.Equal(chunk.Digest, digest) {
			data = nil // a restarted coordinator may encode it differently
			continue
		}
		data, digest = append(data, chunk.Data...), chunk.Digest
		if len(data) >= chunk.Size || len(chunk.Data) == 0 {
			break
		}
	}
	if sum := sha256.Sum256(data); !bytes.Equal(sum[:], digest) {
		return Refuse(Invalid, "a job's input arrived damaged: its hash does not match")
	}
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(value); err != nil {
		return Refuse(Invalid, "decoding a job's input: %v", err)
	}
	return nil
}

// Size returns the payload's length in bytes.
func (p *Payload) Size() int { return len(p.data) }
