package service

import (
	"context"
	"net/netip"
)

type addressKey struct{}

// WithAddress notes in a context the network address of the client that a call is for.
func WithAddress(ctx context.Context, client netip.Addr) context.Context {
	if client.Is6() { // one subscriber has a whole /64
		client = netip.PrefixFrom(client, 64).Masked().Addr()
	}
	return context.WithValue(ctx, addressKey{}, client)
}

// Address is what limits on a client are counted by: the address from [WithAddress], or its /64 for IPv6.
// It is the zero address for a call that came over no network.
func Address(ctx context.Context) netip.Addr {
	client, _ := ctx.Value(addressKey{}).(netip.Addr)
	return client
}
