package engines

import (
	"errors"
	"fmt"
	"net"
	"regexp"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"codebreaker.example/codebreaker.git/internal/store"
)

var (
	// keywordValue matches the form "host=db user=me", which psql takes in place of a URL.
	keywordValue = regexp.MustCompile(`^\s*(\w+\s*=.*\s)?(host|hostaddr|port|dbname|user|password|service)\s*=`)
	// strayAt matches an @ past the point where a password ends, which shows that a / or an @ in it was not encoded.
	// Part of the password would be taken for the host or the database, and printed.
	strayAt = regexp.MustCompile(`^\w+://([^?/]*/[^?]*@|[^@/]*@[^?/]*@|[^@/]*:[^@/]*/[^=]*@)`)
)

// IsURL reports whether a location names a database server, by a URL or by keywords and values, and not a file.
func IsURL(location string) bool {
	return strings.Contains(location, "://") || keywordValue.MatchString(location)
}

// Name is a location in a form that is safe to print.
func Name(location string) string {
	if !IsURL(location) {
		return location
	}
	config, err := parsePostgres(location)
	if err != nil {
		return "URL"
	}
	if network, _ := pgconn.NetworkAddress(config.Host, config.Port); network == "unix" {
		return fmt.Sprintf("postgres:///%s?host=%s", config.Database, config.Host)
	}
	return fmt.Sprintf("postgres://%s/%s", net.JoinHostPort(config.Host, strconv.Itoa(int(config.Port))), config.Database)
}

// parsePostgres reads a connection string. Its errors never quote it, since it may hold a password.
func parsePostgres(location string) (*pgx.ConnConfig, error) {
	isURL := strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://")
	if !isURL && !keywordValue.MatchString(location) {
		return nil, errors.New("a store is a SQLite file or a postgres:// URL")
	}
	const encode = "characters such as / @ % in a password must be percent-encoded"
	if strayAt.MatchString(location) {
		return nil, errors.New("it cannot be read: " + encode)
	}
	config, err := parseKeywords(location, isURL)
	if invalid, ok := errors.AsType[*pgconn.ParseConfigError](err); ok {
		invalid.ConnString = ""
		cause := strings.TrimPrefix(invalid.Error(), "cannot parse ``: ")
		switch { // the details of a syntax error quote the text near it
		case strings.HasPrefix(cause, "failed to parse as URL"):
			cause = "check the URL's form; " + encode
		case strings.HasPrefix(cause, "failed to parse as keyword/value"):
			cause = "write each as keyword=value, and put a value that has spaces in single quotes"
		}
		return nil, errors.New("its settings are not valid: " + cause)
	}
	if err != nil {
		return nil, err
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = store.Timeout
	}
	return config, nil
}
