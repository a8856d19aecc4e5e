// Package wire holds the JSON shapes that differ from the types of package play, whose own tags serve elsewhere.
// The API, the client and --json share them. It imports no HTTP framework.
package wire

// Prefix is where the API is served.
const Prefix = "/api/v1"

// TypePrefix starts the type of a refusal's problem, and its [game.Reason] ends it.
const TypePrefix = "urn:codebreaker:"

// A Problem is the part of an RFC 9457 error that a client reads.
type Problem struct {
	Type   string `json:"type"`
	Detail string `json:"detail"`
}

// A List is a reply that is only items.
type List[T any] struct {
	Items []T `json:"items"`
}

// NewList puts items on the wire.
func NewList[T, W any](items []T, convert func(T) W) List[W] { return List[W]{each(items, convert)} }

// notNil makes JSON have [] and not null.
func notNil[T any](items []T) []T { return append([]T{}, items...) }

// each converts a list. It is never nil, so that JSON has [] and not null.
func each[T, W any](items []T, convert func(T) W) []W {
	converted := make([]W, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
