package offline

import (
	"context"
	"net/http"
	"time"

	"codebreaker.example/codebreaker.git/internal/store"
)

// A worker can neither read nor set the browser's cookies, so the site's are kept in its database.
// The table is no part of the store's format, since this database never leaves the browser.
const createCookies = `CREATE TABLE IF NOT EXISTS cookies (name TEXT PRIMARY KEY, value TEXT NOT NULL, expires INTEGER NOT NULL)`

// addCookies gives a request the cookies that have not expired.
func (e *engine) addCookies(r *http.Request, now time.Time) error {
	return store.EachRow(r.Context(), e, func(row store.Scanner) error {
		var cookie http.Cookie
		err := row.Scan(&cookie.Name, &cookie.Value)
		r.AddCookie(&cookie)
		return err
	}, `SELECT name, value FROM cookies WHERE expires > $1`, now.Unix())
}

// saveCookies takes the cookies out of an answer's header, and returns once they are durable.
func (e *engine) saveCookies(ctx context.Context, header http.Header, now time.Time) error {
	cookies := (&http.Response{Header: header}).Cookies()
	header.Del("Set-Cookie")
	if len(cookies) == 0 {
		return nil
	}
	return e.Update(ctx, store.UpdateOptions{}, func(c store.Conn) error {
		for _, cookie := range cookies {
			_, err := c.ExecContext(ctx, `INSERT OR REPLACE INTO cookies VALUES ($1, $2, $3)`, cookie.Name, cookie.Value, now.Unix()+int64(cookie.MaxAge))
			if err != nil {
				return err
			}
		}
		return nil
	})
}
