// This file handles those of psql's keywords that pgx does not know, and would send to the server as settings.

package engines

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// ignoredKeywords only tune a connection, or ask for something where it is available.
var ignoredKeywords = []string{
	"client_encoding", "fallback_application_name", "gssdelegation", "gsslib", "load_balance_hosts", "sslcompression",
	"sslkeylogfile", "tcp_user_timeout",
}

// unsupportedKeywords ask for a check or a way of signing in that pgx lacks. Each has the values that ask for nothing.
var unsupportedKeywords = map[string][]string{
	"gssencmode": {"disable", "prefer"}, "replication": {"0", "false", "no", "off"}, "requiressl": {"0"},
	"oauth_client_id": nil, "oauth_client_secret": nil, "oauth_issuer": nil, "oauth_scope": nil,
	"requirepeer": nil, "scram_client_key": nil, "scram_server_key": nil, "sslcrl": nil, "sslcrldir": nil,
}

var tlsVersions = map[string]uint16{
	"": 0, "tlsv1": tls.VersionTLS10, "tlsv1.1": tls.VersionTLS11, "tlsv1.2": tls.VersionTLS12, "tlsv1.3": tls.VersionTLS13,
}

// parseKeywords is [pgx.ParseConfig] for all of psql's keywords. Each is applied, passed over, or refused by name.
func parseKeywords(location string, isURL bool) (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(location)
	if err != nil {
		return nil, err
	}
	if addresses := take(config, "hostaddr"); addresses != "" {
		if config, err = withAddresses(config, isURL, addresses); err != nil {
			return nil, err
		}
	}
	for _, keyword := range ignoredKeywords {
		take(config, keyword)
	}
	for keyword, harmless := range unsupportedKeywords {
		if value := take(config, keyword); value != "" && !slices.Contains(harmless, value) {
			return nil, fmt.Errorf("its %s setting is not supported", keyword)
		}
	}
	return config, cmp.Or(setKeepAlive(config), setTLSVersions(config))
}

// take removes a keyword from the settings for the server, and gives its value, or else that of its variable, such as PGHOSTADDR.
func take(config *pgx.ConnConfig, keyword string) string {
	defer delete(config.RuntimeParams, keyword)
	return cmp.Or(config.RuntimeParams[keyword], os.Getenv("PG"+strings.ToUpper(strings.ReplaceAll(keyword, "_", ""))))
}

// withAddresses has each host dialled at its address. A host's name still serves for TLS and the password file.
func withAddresses(config *pgx.ConnConfig, isURL bool, list string) (*pgx.ConnConfig, error) {
	addresses := strings.Split(list, ",")
	for _, address := range addresses {
		if _, err := netip.ParseAddr(address); err != nil {
			return nil, errors.New("its hostaddr must be numeric addresses, such as 192.0.2.1")
		}
	}
	if network, _ := pgconn.NetworkAddress(config.Host, config.Port); network == "unix" { // no host is named
		separator := " "
		if isURL {
			separator = "?"
			if strings.Contains(config.ConnString(), "?") {
				separator = "&"
			}
		}
		named, err := pgx.ParseConfig(config.ConnString() + separator + "host=" + list)
		if err == nil {
			take(named, "hostaddr")
		}
		return named, err
	}
	hosts := slices.CompactFunc(hostsOf(config), func(a, b *pgconn.FallbackConfig) bool { return a.Host == b.Host && a.Port == b.Port })
	if len(hosts) > 1 && len(hosts) != len(addresses) {
		return nil, errors.New("its hostaddr must have one address for each host")
	}
	byHost := map[string][]string{}
	for i, address := range addresses {
		host := hosts[i%len(hosts)].Host
		byHost[host] = append(byHost[host], address)
	}
	config.LookupFunc = func(_ context.Context, host string) ([]string, error) { return byHost[host], nil }
	return config, nil
}

// hostsOf lists the ways to connect, in order. A host that may be tried with TLS and without is there twice.
func hostsOf(config *pgx.ConnConfig) []*pgconn.FallbackConfig {
	return append([]*pgconn.FallbackConfig{{Host: config.Host, Port: config.Port, TLSConfig: config.TLSConfig}}, config.Fallbacks...)
}

func setKeepAlive(config *pgx.ConnConfig) (err error) {
	number := func(keyword, unset string) int {
		n, notNumber := strconv.Atoi(cmp.Or(take(config, keyword), unset))
		if notNumber != nil {
			err = fmt.Errorf("its %s must be a whole number", keyword)
		}
		return n
	}
	dialer := net.Dialer{KeepAlive: -1, KeepAliveConfig: net.KeepAliveConfig{
		Enable:   number("keepalives", "1") != 0,
		Idle:     time.Duration(number("keepalives_idle", "0")) * time.Second,
		Interval: time.Duration(number("keepalives_interval", "0")) * time.Second,
		Count:    number("keepalives_count", "0"),
	}}
	config.DialFunc = dialer.DialContext // pgx applies connect_timeout through the context
	return err
}

func setTLSVersions(config *pgx.ConnConfig) error {
	lowest, knownLowest := tlsVersions[strings.ToLower(take(config, "ssl_min_protocol_version"))]
	highest, knownHighest := tlsVersions[strings.ToLower(take(config, "ssl_max_protocol_version"))]
	if !knownLowest || !knownHighest {
		return errors.New("its ssl_min_protocol_version and ssl_max_protocol_version must be TLSv1 to TLSv1.3")
	}
	for _, host := range hostsOf(config) {
		if host.TLSConfig != nil {
			host.TLSConfig.MinVersion, host.TLSConfig.MaxVersion = lowest, highest
		}
	}
	return nil
}
