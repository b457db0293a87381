package share

import (
	"errors"
	"net/url"
	"path"
	"strings"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/words"
)

// A Site is the address of the site's folder, with its final slash. It is either a
// full address, or a path from the author's page.
type Site string

// The actions on the address that the snippets name.
type (
	// SetHome says where this copy of the app is.
	SetHome string
	// SetSite gives the author's own address as they typed it, or "" to go back to this copy's.
	SetSite string
	// RememberSite follows from a valid SetSite. Whoever keeps the preferences must take it, for [Subject.OwnSite].
	RememberSite string
)

// Site returns the address that the snippets name: the author's own, if they have given one.
func (d *Dialog) Site(app Subject) Site {
	own, err := readSite(app.OwnSite)
	if app.OwnSite == "" || err != nil {
		return d.home
	}
	return own
}

// Whole returns an address that works from anywhere. A path from an author's page does not, so this copy's stands in for it.
func (d *Dialog) Whole(site Site) Site {
	if strings.Contains(string(site), "://") {
		return site
	}
	return d.home
}

func (d *Dialog) setSite(typed string, fx *task.Effects) {
	switch site, err := readSite(typed); {
	case err != nil:
		fx.ShowToast(words.Capital(err.Error()))
	case typed == "" || site == d.home:
		fx.Then(RememberSite(""))
	default:
		fx.Then(RememberSite(site))
	}
}

// readSite takes an address as an author would type or paste it: with or without
// https://, and perhaps that of a file in the folder.
func readSite(typed string) (Site, error) {
	typed = strings.TrimSpace(typed)
	first, _, _ := strings.Cut(typed, "/")
	namesHost := !strings.HasPrefix(first, ".") && strings.ContainsAny(first, ".:")
	if namesHost && !strings.Contains(typed, "://") {
		typed = "https://" + typed
	}
	address, err := url.Parse(typed)
	if err != nil || address.Scheme != "" && (address.Host == "" || address.Scheme != "http" && address.Scheme != "https") {
		return "", errors.New("that is not the address of a site: try one like https://example.org/nqueens/")
	}
	folder := url.URL{Scheme: address.Scheme, Host: address.Host, Path: address.Path}
	switch path.Ext(folder.Path) {
	case ".html", ".htm", ".js":
		folder.Path, _ = path.Split(folder.Path)
	}
	folder.Path = strings.TrimSuffix(folder.Path, "/") + "/"
	return Site(folder.String()), nil
}

// IsLoopback reports whether the address leads each visitor to their own computer.
func (s Site) IsLoopback() bool {
	address, err := url.Parse(string(s))
	if err != nil {
		return false
	}
	host := strings.ToLower(strings.TrimSuffix(address.Hostname(), "."))
	isNumeric := strings.Trim(host, "0123456789.") == ""
	return host == "localhost" || strings.HasSuffix(host, ".localhost") || host == "::1" || host == "::" ||
		host == "0.0.0.0" || isNumeric && strings.HasPrefix(host, "127.")
}
