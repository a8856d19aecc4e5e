package server

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/play"
)

// applyForwarded returns the address of a request's sender, and puts the origin for links in its URL.
func (s *Server) applyForwarded(r *http.Request) (client netip.Addr) {
	client = parseAddress(r.RemoteAddr)
	r.URL.Scheme = "http"
	if r.TLS != nil {
		r.URL.Scheme = "https"
	}
	if s.trusts(client) {
		if protos := forwarded(r, "Proto"); len(protos) > 0 && strings.EqualFold(protos[0], "https") {
			r.URL.Scheme = "https"
		}
		if hosts := forwarded(r, "Host"); len(hosts) > 0 {
			r.Host = hosts[len(hosts)-1]
		}
		// Each proxy appends its own peer. Entries left of the first untrusted address can be forged.
		for _, hop := range slices.Backward(forwarded(r, "For")) {
			address := parseAddress(hop)
			if !address.IsValid() || !s.trusts(client) {
				break
			}
			client = address
		}
	}
	r.URL.Host = r.Host
	if s.config.NetworkHost != "" && play.IsThisMachine(r.URL.Hostname()) {
		r.URL.Host = s.config.NetworkHost
	}
	if public := s.config.PublicURL; public != nil {
		r.URL.Scheme, r.URL.Host = public.Scheme, public.Host
	}
	return client
}

func (s *Server) trusts(address netip.Addr) bool {
	return slices.ContainsFunc(s.config.TrustedProxies, func(proxies netip.Prefix) bool { return proxies.Contains(address) })
}

// forwarded lists the values of an X-Forwarded header.
func forwarded(r *http.Request, name string) []string {
	return strings.Fields(strings.ReplaceAll(strings.Join(r.Header.Values("X-Forwarded-"+name), ","), ",", " "))
}

// parseAddress takes an address with or without a port.
func parseAddress(text string) netip.Addr {
	withPort, err := netip.ParseAddrPort(text)
	address := withPort.Addr()
	if err != nil {
		address, _ = netip.ParseAddr(text)
	}
	return address.Unmap().WithZone("")
}
