package server

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// locate finds the address of a request's sender, and puts the origin at which they reach the site in its URL.
func (s *Server) locate(r *http.Request) (client netip.Addr) {
	client = readAddress(r.RemoteAddr)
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
		// Each proxy appends its own peer. What comes before the first stranger is the stranger's word.
		for _, hop := range slices.Backward(forwarded(r, "For")) {
			address := readAddress(hop)
			if !address.IsValid() || !s.trusts(client) {
				break
			}
			client = address
		}
	}
	r.URL.Host = r.Host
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

// readAddress takes an address with or without a port.
func readAddress(text string) netip.Addr {
	withPort, err := netip.ParseAddrPort(text)
	address := withPort.Addr()
	if err != nil {
		address, _ = netip.ParseAddr(text)
	}
	return address.Unmap().WithZone("")
}
